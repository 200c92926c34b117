#!/usr/bin/env bats
# The web pages as a visitor uses them: on a phone, by keyboard, and by links that were typed or passed on.
# shellcheck disable=SC2030,SC2031,SC2154  # Each test sets its own variables, and the helpers set the rest.

load helpers
load visitor

# enter PLAYER TICKS [OPTIONS OF marbles run]: submits a run that holds the throttle. Sets $id and $player.
enter() {
  MARBLES_HOME=$1 MARBLES_NAME=$1 marbles run --seed "${seed:-Hello}" --inputs <(echo "[[$2, 0, 127, 0]]") -o run.mrun "${@:3}"
  read -r id player < <(curl -fs --data-binary @run.mrun "$url/v1/runs" | jq -r '.id + " " + .player')
}

# The last to enter holds the record.
start_crowded_server() {
  make_game web
  MARBLES_WEB=web MARBLES_TITLE='Year 9 club' start_server
  for number in $(seq 54); do enter "Player $number" $((40 + 2 * number)); done
}

page() { curl -s "$url$1"; }

count_of() { value_of "document.querySelectorAll('$1').length"; }

link_of() { value_of "[...document.querySelectorAll('$1 a')].find((link) => link.textContent == '$2').href"; }

is_on_screen() {
  same "$1 $(value_of "(({top, bottom, width}) => width > 0 && top >= 0 && bottom <= innerHeight)(
    document.querySelector('$1').getBoundingClientRect())")" "$1 true"
}

press() {
  browser /actions "{\"actions\": [{\"type\": \"key\", \"id\": \"keys\", \"actions\": [
    {\"type\": \"keyDown\", \"value\": \"$1\"}, {\"type\": \"keyUp\", \"value\": \"$1\"}]}]}" >/dev/null
}

# tab_to TEXT MOST_PRESSES
tab_to() {
  for _ in $(seq "$2"); do
    press '\uE004'
    [[ $(value_of document.activeElement.textContent) != "$1" ]] || return 0
  done
  return 1
}

is_at() { [[ $(value_of 'document.readyState + location.href') == complete*"$1" ]]; }

# Presses Enter, and waits for a page whose address ends so.
go_to() { press '\uE007' && eventually is_at "$1"; }

@test "the filters and More come before the map and the list, and a filter leaves the leader in sight" {
  start_crowded_server
  start_browser
  visit "$url/board?seed=Hello"
  is_on_screen '.record .buttons'
  tab_to glass 13
  go_to 'car=glass&driver=bot'
  is_on_screen .record
  is_on_screen .filters
  tab_to More 20
  go_to offset=50
  same "$(text_of '.record bdi')|$(text_of '.entries .rank')" 'Player 54|51'
}

@test "only rank 1 has the gold ring" {
  start_crowded_server
  page '/board?seed=Hello' | grep -q 'class="pin glass first"'
  page '/board?seed=Hello&offset=50' >second.html
  grep -q 'class="pin glass"' second.html
  run -1 grep -q 'glass first' second.html
}

@test "no label of a map covers another, on a phone or on a wide screen" {
  start_server
  for seed in a b c; do
    for car in glass steel rubber cork ember; do marbles run --seed $seed --car $car; done
    for number in 1 2 3 4 5 6; do enter "Player $number" $((60 * number)); done
  done
  marbles submit --server "$url"
  start_browser
  for width in 360 1280; do
    resize $width 640
    for seed in a b c; do
      visit "$url/board?seed=$seed"
      same "$(value_of '((boxes) => boxes.length > 3 && boxes.every((a) => boxes.every((b) =>
        a == b || a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top)))(
        [...document.querySelectorAll(".pin, .milestone text, .flag")]
          .map((label) => label.getBoundingClientRect()).filter((box) => box.width > 0))')" true
    done
  done
}

@test "Watch and Race open the browser game, with the desktop's as the second choice" {
  make_game web
  MARBLES_WEB=web start_server
  seed='a b&c' enter Ada 100
  rules=$(curl -s "$url/v1/info" | jq -r .default_rules)
  race="play?seed=a%20b%26c&car=glass&rules=$rules&ghost=$id"
  start_browser
  for place in '/board?seed=a+b%26c .record' '/board?seed=a+b%26c .entries' "/players/$player .entries" "/runs/$id .actions"; do
    visit "$url${place% *}"
    same "$(link_of "${place#* }" Race) $(link_of "${place#* }" Watch)" "$url/play/#$race $url/play/#replay?run=$id"
  done
  same "$(link_of main race)" "marbles://$race&server=$(jq -rn '$ENV.url | @uri')"
  visit "$url/board?seed=a+b%26c"
  same "$(link_of .actions 'Watch a race')" "$url/play/#watch?seed=a%20b%26c&rules=$rules"
  [[ $(text_of '#get') == *'in your browser'*"--server $url"* ]]
}

@test "without the browser game the buttons open the desktop's, and name this server only if its name is plain" {
  start_server
  enter Ada 100
  page "/runs/$id" >run.html
  grep -qF "href=\"marbles://replay?run=$id&amp;server=$(jq -rn '$ENV.url | @uri')\">Watch" run.html
  grep -q 'To get the game' run.html
  curl -s -H 'Host: me@elsewhere/path' "$url/runs/$id" >run.html
  grep -qF "href=\"marbles://replay?run=$id\">Watch" run.html
  run -1 grep -q elsewhere run.html
}

@test "a link to a board, a run or a player has a preview" {
  make_game web
  MARBLES_WEB=web MARBLES_TITLE=Club start_server
  enter 'A"da' 100
  for pair in '/board?seed=Hello|Hello' "/runs/$id|A&quot;da: [0-9]* m on Hello" "/players/$player|A&quot;da"; do
    page "${pair%|*}" >page.html
    grep -q "og:title\" content=\"${pair#*|} · Marbles\"" page.html
    grep -q 'og:description" content="[^"]' page.html
    for tag in "og:url=$url${pair%|*}" "og:image=$url/play/preview-$hash.png" 'og:site_name=Club · Marbles' \
      twitter:card=summary_large_image; do
      grep -qF "${tag%%=*}\" content=\"${tag#*=}\"" page.html
    done
  done
}

@test "an unknown path is a page, a slash too many is forgiven, and the API still answers in JSON" {
  start_server
  enter Ada 100
  landing() { curl -sL -o /dev/null -w '%{http_code} %{content_type} %{url_effective}' "$url$1"; }
  html='text/html; charset=utf-8'
  for path in /nowhere /runs/ /a/b/c/ //example.org/; do same "$(landing $path)" "404 $html $url$path"; done
  same "$(landing '/board/?seed=Hello')" "200 $html $url/board?seed=Hello"
  for path in "/runs/$id" "/players/$player"; do same "$(landing "$path/")" "200 $html $url$path"; done
  for path in /v1 /v1/info/ /v1/nowhere /board/v1/info; do
    same "$(landing $path)" "404 application/problem+json $url$path"
  done
}

@test "a visitor who is too quick is told so by a page" {
  MARBLES_RATE_LIMIT=1 start_server
  curl -s -o /dev/null -w '%{http_code} %{content_type} %header{retry-after}\n' "$url/?[1-9]" >answers
  grep -q '^429 text/html; charset=utf-8 [1-9]' answers
}

@test "a phone shows the whole of a daily seed" {
  start_server
  seed=daily-2026-12-28 enter Ada 100
  start_browser
  for place in '/ .card bdi' "/players/$player .who a" '/board?seed=daily-2026-12-28 h1'; do
    visit "$url${place%% *}"
    same "$(value_of "((box) => [box.textContent, box.scrollWidth > box.clientWidth, box.scrollHeight > box.clientHeight + 2]
      .join())(document.querySelector('${place#* }'))")" daily-2026-12-28,false,false
  done
}

@test "a player's page says what a rank is of, and has one name after a rename" {
  start_server
  enter Ada 100 --car cork
  seed=other enter Ada 100 --name Lovelace
  start_browser
  visit "$url/players/$player?limit=1&offset=1"
  same "$(text_of h1)|$(text_of title)|$(text_of .place)" 'Lovelace|Lovelace · Marbles|#1in cork'
  same "$(text_of '.who small')" 'bot · played as Ada'
}

@test "an empty board says why, and leads to the board that was meant" {
  start_server
  seed='Café Über' enter Ada 100
  start_browser
  for case in 'cafe+%C3%BCber|Did you mean Café Über?' 'Caf%C3%A9+%C3%9Cber&offset=50|past the end: the board has 1 entry' \
    'Caf%C3%A9+%C3%9Cber&car=cork|in cork, but others have'; do
    visit "$url/board?seed=${case%|*}"
    [[ $(text_of .empty) == *"${case#*|}"* ]]
    visit "$(value_of 'document.querySelector(".empty a").href')"
    same "$(count_of '.entries li')" 1
  done
  marbles-server hide-seed 'Café Über' --db server.db
  visit "$url/board?seed=cafe+uber"
  same "$(count_of '.empty a')" 0
}

@test "the form never cuts a seed short, and one of too many bytes comes back with the reason" {
  start_server
  start_browser
  visit "$url/"
  for typed in "$(printf 'é%.0s' {1..65})" "$(printf 'a%.0s' {1..130})"; do
    field=$(browser /element '{"using": "css selector", "value": "input"}' | jq -r '.[]')
    browser "/element/$field/clear" '{}'
    browser "/element/$field/value" "{\"text\": \"$typed\"}"
    go_to "$(jq -rn --arg typed "$typed" '$typed | @uri')"
    [[ $(text_of .empty) == *'longer than 128 bytes'*'Yours has 130.'* ]]
    same "$(value_of 'document.querySelector("input").value')" "$typed"
  done
}

@test "inner spaces are kept" {
  start_server
  seed='a  b' enter 'Ada   L' 100
  start_browser
  visit "$url/board?seed=a++b"
  same "$(value_of '["h1", ".record bdi", ".entries bdi"].map((each) => document.querySelector(each).innerText).join()')" \
    'a <U+0020>b,Ada   L,Ada   L'
}

@test "a download says what it is, and is named for its run" {
  start_server
  seed='弹珠/1' enter .Ada 100
  page "/runs/$id" | grep -qF "href=\"/runs/$id/download\">Download this run"
  metres=$(marbles verify run.mrun --json | jq '.distance_mm / 1000 | floor')
  page "/runs/$id/download" | cmp - run.mrun
  same "$(header content-disposition "$url/runs/$id/download")" "attachment; filename=\"marbles-glass-${metres}m.mrun\"; \
filename*=UTF-8''$(jq -rn --arg name "_Ada on 弹珠_1, $metres m.mrun" '$name | @uri')"
}

@test "the short player id that boards show leads to the player" {
  start_server
  enter Ada 100
  short=${player:0:8}
  page '/board?seed=Hello' | grep -q "· $short<"
  same "$(curl -s -o /dev/null -w '%{redirect_url}' "$url/players/${short^^}?limit=5")" "$url/players/$player?limit=5"
  page "/board?seed=Hello&around=$short" | grep -q 'rank-1 marked'
  page "/board?seed=$short" | grep -q "href=\"/players/$short\""
  same "$(status_and_code "$url/v1/players/$short")" '404 not_found'
}
