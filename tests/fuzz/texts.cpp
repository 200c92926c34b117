#include "client/app/link.h"
#include "client/draws/name_list.h"
#include "common/physics/bodies.h"
#include "proto/run_file/player_key.h"
#include "proto/text/text.h"
#include "proto/text/visible_text.h"
#include "tests/fuzz/targets.h"

namespace marbles::fuzz {
namespace {

void parse_link(std::string_view link) {
  const auto place = client::destination_at(link);
  if (!place) return;
  require(place->seed.empty() || proto::check_clean(place->seed), "a link's seed is clean");
  require(std::ranges::all_of(place->runs, proto::is_id), "a link names no file");
  require(!place->trusts_server, "a link cannot vouch for a server");
  const std::string shared = client::link_of(*place);
  const auto again = client::destination_at(shared);
  require(again && again->seed == place->seed && client::link_of(*again) == shared,
          "a link that is shared on leads to the same place");
}

void parse_list(std::string_view text, const client::ListForm& form) {
  const auto list = client::parse_names(text, form);
  if (!list) return;
  const std::vector<Entrant>& entrants = list->entrants;
  require(!entrants.empty() && entrants.size() <= max_marbles, "a field is within the limits");
  for (const Entrant& entrant : entrants) {
    require(proto::check_clean(entrant.name).has_value(), "a name is clean");
    require(proto::clean_text(entrant.name) == entrant.name, "cleaning it again changes nothing");
    require(!proto::visible_part(entrant.name).empty(), "a name can be seen");
  }
}

void parse_names_file(std::string_view text) {
  parse_list(text, {});
  parse_list(text, {.is_table = true});
  parse_list(text, {.columns = {"Name", "2"}});
}

}  // namespace

Target links() {
  const std::string id(64, 'a');
  return {{"marbles://play?seed=Straße%20🌌&car=cork&ghost=" + id + "&server=https://example.org:8/a",
           "marbles://watch?racers=200&finish=12.5&rules=" + newest_edition().id, "marbles://loop?seed=a+b",
           "marbles://loop?#x", "https://example.org/play/#replay?run=TVJVTgoA", "http://a/#seed=b",
           "marbles://replay?url=http://[::1]/v1/runs/" + id + "/replay"},
          parse_link};
}

Target names_files() {
  return {{"Ada\nBo\n", "\uFEFF Zoe\u0308 \r\n\r\n李\r\u00A0\n=1+1,\"a\"\u200B",
           "Title\nFirst name;Name;Email\n\"A\nb\";C;d@e.f\n", "Ada, Bo", "1\tAda\n2\tBo"},
          parse_names_file};
}

}  // namespace marbles::fuzz
