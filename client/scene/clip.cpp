#include "client/scene/clip.h"

namespace marbles::client {
namespace {

Vertex crossing(const Vertex& kept, const Vertex& lost, const std::function<bool(Vec3)>& keep) {
  constexpr int halvings = 12;
  float share = 0;
  float stride = 1;
  for (int round = 0; round < halvings; ++round) {
    stride /= 2;
    if (keep(mix(kept.position, lost.position, share + stride))) share += stride;
  }
  const Marking& from = kept.marking;
  const Marking& to = lost.marking;
  return {mix(kept.position, lost.position, share),
          normalized(mix(kept.normal, lost.normal, share)),
          kept.colour,
          {mix(from.side, to.side, share), mix(from.from_start, to.from_start, share),
           mix(from.to_end, to.to_end, share), from.finish}};
}

}  // namespace

Clipped clip(const Polygon& polygon, const std::function<bool(Vec3)>& keep) {
  Clipped result;
  if (polygon.empty()) return result;
  std::vector<Vec3> border;
  const Vertex* last = &polygon.back();
  bool last_kept = keep(last->position);
  for (const Vertex& vertex : polygon) {
    const bool kept = keep(vertex.position);
    if (kept != last_kept) {
      result.polygon.push_back(kept ? crossing(vertex, *last, keep) : crossing(*last, vertex, keep));
      border.push_back(result.polygon.back().position);
    }
    if (kept) result.polygon.push_back(vertex);
    last = &vertex;
    last_kept = kept;
  }
  if (border.size() == 2) result.cut = {border[0], border[1]};
  return result;
}

}  // namespace marbles::client
