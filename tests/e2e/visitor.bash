# What the tests of the server's pages and of its game share: Chromium, a stand-in for the game, and signatures.

# Sends a WebDriver command to the browser, and prints its value.
browser() { curl -s --fail-with-body "$session$1" --json "$2" | jq -r .value; }

# A phone's screen, where things are likeliest not to fit.
start_browser() {
  start chromedriver --port=0 >driver.log
  eventually grep -q 'successfully on port' driver.log
  session=http://127.0.0.1:$(sed -n 's/.*successfully on port \([0-9]*\).*/\1/p' driver.log)/session
  local flags=(headless disable-gpu disable-dev-shm-usage disable-background-networking disable-component-update)
  ((EUID != 0)) || flags+=(no-sandbox)
  session+=/$(browser '' "$(jq -n '{capabilities: {alwaysMatch: {"goog:loggingPrefs": {browser: "ALL"},
    "goog:chromeOptions": {args: $ARGS.positional, mobileEmulation: {deviceMetrics: {width: 360, height: 640}}}}}}' \
    --args "${flags[@]}")" | jq -er .sessionId)
}

value_of() { browser /execute/sync "$(jq -n --arg code "return $1" '{script: $code, args: []}')"; }

text_of() { value_of "document.querySelector('$1').textContent"; }

resize() {
  browser /goog/cdp/execute "{\"cmd\": \"Emulation.setDeviceMetricsOverride\",
    \"params\": {\"width\": $1, \"height\": $2, \"deviceScaleFactor\": 1, \"mobile\": true}}" >/dev/null
}

visit() { browser /url "$(jq -n --arg url "$1" '{$url}')" >/dev/null; }

# Prints the header with which this test's player withdraws a run.
withdrawal_header() {
  # The start of an Ed25519 private key in DER.
  basenc --base16 -d <<<"302E020100300506032B657004220420$(grep -oE '[0-9a-f]{64}' "$MARBLES_HOME/player.key" | tr a-f A-F)" >key.der
  printf 'marbles-withdraw-v1%s%s' "$(curl -fs "${url:?}/v1/info" | jq -r .server_id)" "$1" >message
  echo "Marbles-Signature: $(openssl pkeyutl -sign -rawin -keyform DER -inkey key.der -in message | basenc --base16 -w0)"
}

hash=0123456789abcdef

# Makes a folder that is shaped like the browser game's.
make_game() {
  mkdir -p "$1"
  printf '<!doctype html>\n<meta name="marbles-server" content="">\n<meta property="og:image" content="%s">\n' \
    "preview-$hash.png" >"$1/index.html"
  for name in sw.js manifest.webmanifest notices.txt "game-$hash".{js,wasm,css,svg,woff2} "preview-$hash.png"; do
    echo "$name" >"$1/$name"
  done
  gzip -k "$1/game-$hash".{js,wasm} "$1/index.html"
  echo brotli >"$1/game-$hash.wasm.br"
}
