#include "server/embedded/embedded.h"

#include <map>

namespace marbles::server {

std::string_view embedded(std::string_view name) {
  static const std::map<std::string_view, std::string_view> files{
#include "embedded.inc"
  };
  return files.at(name);
}

}  // namespace marbles::server
