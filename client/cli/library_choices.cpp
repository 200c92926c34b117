#include "client/cli/library_choices.h"

#include <fmt/core.h>

#include "proto/text.h"

namespace marbles::client {

LibraryEntry run_starting(Library& library, const std::string& id, const std::string& seed) {
  const std::vector<LibraryEntry> found =
      id.empty() ? std::vector<LibraryEntry>() : library.runs({id, seed, 2});
  if (found.size() == 1) return found.front();
  throw std::runtime_error(fmt::format("{} run in the library has an id that starts with \"{}\"",
                                       found.empty() ? "no" : "more than one", proto::printable(id)));
}

}  // namespace marbles::client
