#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/library/key_file.h"
#include "client/library/library.h"
#include "client/platform/desktop/desktop_host.h"

namespace marbles::client {

Exit show_key_command(const Options& options) {
  const std::filesystem::path home = open_home();
  const std::string player = load_key(home).player_id();
  options.json ? print_json({{"player", player}, {"home", shown_path(home)}})
               : fmt::print("You are player {}\nYour key is in {}\n", player, shown_path(home));
  return Exit::done;
}

Exit export_key_command(const Options& options) {
  const proto::PlayerKey key = load_key(open_home());
  const std::filesystem::path file = options.output.value_or("");
  export_key(key, file);
  report_written(options, {{"player", key.player_id()}, {"file", shown_path(file)}},
                 fmt::format("Wrote {}. Whoever has it can play as you.", shown_path(file)));
  return Exit::done;
}

Exit import_key_command(const Options& options) {
  const proto::PlayerKey key = read_key(options.files.front());
  const std::filesystem::path home = open_home();
  Library(home).adopt(key.player_id());
  const std::optional<std::filesystem::path> former = import_key(home, key);
  if (options.json) {
    print_json({{"player", key.player_id()},
                {"former_key", former ? boost::json::value(shown_path(*former)) : nullptr}});
    return Exit::done;
  }
  fmt::print("You are now player {}\n", key.player_id());
  if (former)
    fmt::print("The key that was here is kept as {}, and its runs are still yours.\n", shown_path(*former));
  return Exit::done;
}

}  // namespace marbles::client
