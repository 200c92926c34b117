#include "server/store/connection.h"

#include "server/store/schema.h"

namespace marbles::server {

Deadlines deadlines_of(Opening opening) {
  if (opening == Opening::serve || opening == Opening::resume) return {store_deadline, store_deadline};
  // One statement of an operator's command may go through every run.
  return {std::chrono::seconds(15), std::chrono::minutes(5)};
}

std::size_t Connecting::version_to_reach(std::string_view name, std::size_t found, std::size_t newest) const {
  if (opening == Opening::serve) return newest;
  if (opening == Opening::fill) return found == 0 ? version.value_or(newest) : found;
  require_up_to_date(name, found, opening == Opening::existing ? newest : found);
  return opening == Opening::resume ? newest : found;
}

}  // namespace marbles::server
