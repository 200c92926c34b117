#include "common/physics/marble_contacts.h"

#include <array>

namespace marbles {
namespace {

/// Metres a substep. Even a dozen neighbours together cannot then press a marble through a wall.
constexpr float longest_nudge = 0.01F;
constexpr float carrying_normal = 0.4F;

/// Two marbles that are in contact, or about to be.
struct Meeting {
  Pair pair;
  Vec3 normal;  ///< Towards the second.
  float gap = 0;
  float share = 0;  ///< Of any change, that falls to the first.
};

void settle(Bodies& bodies, const Meeting& meeting, const PhysicsTuning& tuning, float per_second,
            std::vector<Hit>& hits) {
  const auto& [pair, normal, gap, share] = meeting;
  const auto [a, b] = pair;
  const Vec3 velocity_a = bodies.velocity[a];
  const Vec3 velocity_b = bodies.velocity[b];
  const float closing = dot(velocity_a - velocity_b, normal);
  float impulse = larger(closing - larger(gap, 0) * per_second, 0);
  if (closing > tuning.slowest_bounce && impulse > 0) {
    impulse = closing * (1 + (bodies.material[a].restitution + bodies.material[b].restitution) / 2);
    hits.push_back({pair, closing});
  }
  bodies.velocity.set(a, velocity_a - normal * (impulse * share));
  bodies.velocity.set(b, velocity_b + normal * (impulse * (1 - share)));

  const float nudge = bounded(-gap / 2, 0, longest_nudge);
  bodies.position.set(a, bodies.position[a] - normal * (nudge * share));
  bodies.position.set(b, bodies.position[b] + normal * (nudge * (1 - share)));
  bodies.touch[a].carried |= normal.y < -carrying_normal;
  bodies.touch[b].carried |= normal.y > carrying_normal;
}

}  // namespace

// Pairs are measured a handful at a time before any is settled, so that no square root waits for the pair
// before.
[[gnu::flatten]] void separate_marbles(Bodies& bodies, std::span<const Pair> pairs,
                                       const PhysicsTuning& tuning, std::vector<Hit>& hits) {
  constexpr std::size_t handful = 32;
  const float seconds = tuning.substep_seconds();
  const float per_second = 1 / seconds;
  std::array<Meeting, handful> meetings;
  for (std::size_t first = 0; first < pairs.size(); first += handful) {
    std::size_t count = 0;
    for (const Pair pair : pairs.subspan(first, std::min(handful, pairs.size() - first))) {
      const auto [a, b] = pair;
      // The offset parts two marbles that were put down in one place.
      const Vec3 apart = bodies.position[b] - bodies.position[a] + Vec3{0, 1e-7F, 0};
      const float distance = length(apart);
      const Vec3 normal = apart * (1 / larger(distance, 1e-8F));
      const float gap = distance - 2 * tuning.marble_radius;
      meetings[count] = {pair, normal, gap,
                         bodies.material[b].mass / (bodies.material[a].mass + bodies.material[b].mass)};
      count += gap < tuning.contact_margin / 4 +
                           larger(dot(bodies.velocity[a] - bodies.velocity[b], normal), 0) * seconds
                   ? 1U
                   : 0U;
    }
    for (const Meeting& meeting : std::span(meetings).first(count))
      settle(bodies, meeting, tuning, per_second, hits);
  }
}

}  // namespace marbles
