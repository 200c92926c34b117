#include "common/physics/marble_contacts.h"

#include <array>
#include <span>

#include "common/math/lane_choice.h"
#include "common/math/packed_vec.h"

namespace marbles {
namespace {

/// Metres a substep. Even a dozen neighbours together cannot then press a marble through a wall.
constexpr float longest_nudge = 0.01F;
constexpr float carrying_normal = 0.4F;

/// This many pairs are measured before any of them is settled. That is part of the rules.
constexpr std::size_t handful = 32;

/// One pass over the pairs of some marbles. Pairs are measured as many at once as `Real` has lanes. They are
/// settled one by one, since each changes what the next finds.
template <typename Real>
class Separation {
 public:
  Separation(Bodies& bodies, const Neighbours& neighbours, const PhysicsTuning& tuning,
             std::vector<Hit>& hits)
      : bodies_(bodies), neighbours_(neighbours), tuning_(tuning), hits_(hits) {}

  void run() {
    const std::span<const std::uint32_t> numbers = neighbours_.marbles;
    std::vector<Marble> marbles(numbers.size());
    for (std::size_t place = 0; place < numbers.size(); ++place)
      marbles[place] = {Vector(bodies_.position[numbers[place]]), Vector(bodies_.velocity[numbers[place]])};

    for (std::size_t first = 0; first < neighbours_.pairs.size(); first += handful) {
      const std::size_t count = std::min(handful, neighbours_.pairs.size() - first);
      Handful pairs{marbles, std::span(neighbours_.pairs).subspan(first, count),
                    std::span(neighbours_.shares).subspan(first, count)};
      std::size_t measured = 0;
      for (; measured + width_of<Real> <= count; measured += width_of<Real>) measure<Real>(pairs, measured);
      for (; measured < count; ++measured) measure<float>(pairs, measured);
      for_each_bit(pairs.meeting, [&](std::size_t index) { settle(pairs, index); });
      note_carried(pairs);
    }

    for (std::size_t place = 0; place < numbers.size(); ++place) {
      bodies_.position.set(numbers[place], Vec3(marbles[place].position));
      bodies_.velocity.set(numbers[place], Vec3(marbles[place].velocity));
    }
  }

 private:
  using Vector = Packed<Real>;

  struct Marble {
    Vector position;
    Vector velocity;
  };

  struct Handful {
    std::span<Marble> marbles;
    std::span<const Pair> pairs;
    std::span<const float> shares;

    // A bit for each pair.
    std::uint32_t meeting = 0;  ///< In contact, or about to be.
    std::uint32_t first_on_top = 0;
    std::uint32_t second_on_top = 0;
  };

  /// Of as many pairs as `Some` has lanes.
  template <typename Some>
  void measure(Handful& some, std::size_t first) {
    // The offset parts two marbles that were put down in one place.
    const Vector offset(Vec3{0, 1e-7F, 0});
    std::array<Vector, width_of<Some>> approach;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < approach.size(); ++lane) {
      const Marble& a = some.marbles[some.pairs[first + lane].first];
      const Marble& b = some.marbles[some.pairs[first + lane].second];
      approach[lane] = a.velocity - b.velocity;
      apart_[first + lane] = b.position - a.position + offset;
    }
    const BasicVec3<Some> apart = unpack<Some>([&](std::size_t lane) { return apart_[first + lane]; });
    const Some distance = length(apart);
    const Some per_metre = 1 / larger(distance, 1e-8F);
    const BasicVec3<Some> normal = apart * per_metre;
    const Some gap = distance - 2 * tuning_.marble_radius;
    const Some closing = dot(unpack<Some>([&](std::size_t lane) { return approach[lane]; }), normal);
    const Some share = load<Some>(some.shares[first]);
    const Some nudge = bounded(-gap / 2, 0, longest_nudge);

    store(per_metre_[first], per_metre);
    store(harmless_closing_[first], larger(gap, 0) * (1 / tuning_.substep_seconds()));
    store(second_share_[first], 1 - share);
    store(first_nudge_[first], nudge * share);
    store(second_nudge_[first], nudge * (1 - share));
    const Some near = tuning_.contact_margin / 4 + larger(closing, 0) * tuning_.substep_seconds();
    some.meeting |= bits_of(gap < near) << first;
    some.first_on_top |= bits_of(normal.y < -carrying_normal) << first;
    some.second_on_top |= bits_of(normal.y > carrying_normal) << first;
  }

  void settle(const Handful& some, std::size_t index) {
    const Pair pair = some.pairs[index];
    Marble& a = some.marbles[pair.first];
    Marble& b = some.marbles[pair.second];
    const Vector normal = apart_[index] * per_metre_[index];
    const auto closing = dot(a.velocity - b.velocity, normal);
    auto impulse = larger(closing - harmless_closing_[index], 0);
    if (in_lane(closing, 0) > tuning_.slowest_bounce && in_lane(impulse, 0) > 0) [[unlikely]]
      impulse = bounce(pair, in_lane(closing, 0));
    a.velocity = a.velocity - normal * (impulse * some.shares[index]);
    b.velocity = b.velocity + normal * (impulse * second_share_[index]);
    a.position = a.position - normal * first_nudge_[index];
    b.position = b.position + normal * second_nudge_[index];
  }

  /// Notes a hit, and returns its impulse.
  float bounce(Pair places, float closing) {
    const Pair pair{neighbours_.marbles[places.first], neighbours_.marbles[places.second]};
    hits_.push_back({pair, closing});
    return closing *
           (1 + (bodies_.material[pair.first].restitution + bodies_.material[pair.second].restitution) / 2);
  }

  void note_carried(const Handful& some) {
    for_each_bit(some.meeting & (some.first_on_top | some.second_on_top), [&](std::size_t index) {
      const auto [first, second] = some.pairs[index];
      bodies_.touch[neighbours_.marbles[((some.first_on_top >> index) & 1U) != 0 ? first : second]].carried =
          true;
    });
  }

  Bodies& bodies_;
  const Neighbours& neighbours_;
  PhysicsTuning tuning_;  ///< A copy, which no store can change.
  std::vector<Hit>& hits_;

  // What has been measured of each pair of the handful.
  std::array<Vector, handful> apart_;                 ///< From the first marble to the second.
  std::array<float, handful> per_metre_ = {};         ///< One over that length.
  std::array<float, handful> harmless_closing_ = {};  ///< m/s that just close the gap in a substep.
  std::array<float, handful> second_share_ = {};
  std::array<float, handful> first_nudge_ = {};
  std::array<float, handful> second_nudge_ = {};
};

}  // namespace

void separate_marbles(Bodies& bodies, const Neighbours& neighbours, const PhysicsTuning& tuning,
                      std::size_t lanes, std::vector<Hit>& hits) {
  if (neighbours.pairs.empty()) return;
  in_lanes(lanes, [&]<typename Real>() { Separation<Real>(bodies, neighbours, tuning, hits).run(); });
}

}  // namespace marbles
