#!/usr/bin/env bash
# Installs the last commit in each way that the manual gives, and uses each as an operator and another program would.
# It builds twice and installs five times, which is too slow for `npm test`.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
site=
trap '[ -z "$site" ] || kill "$site"; rm -rf "$scratch"' EXIT
unset DATABASE_URL GOLF_URL HOST
# The outside program is checked with this checkout's TypeScript, which any of its tasks installs.
(cd "$repository" && npm run -s messages)

# Takes a name for the way of installing, the `golf` that it gave, and any project from which to try the exports.
check_site() {
  local golf=$2 url= page asset
  mkdir "$scratch/$1-site" && cd "$scratch/$1-site"
  export PORT=0 GOLF_DATA_DIR="$PWD/data"
  $golf serve >out 2>log &
  site=$!
  until [ -n "$url" ]; do
    kill -0 "$site" || { cat log; exit 1; }
    sleep 1
    url=$(sed -n 's/.*ready at //p' out)
  done

  fetch() { curl --fail --silent --show-error --cookie jar --cookie-jar jar --header "origin: $url" "$url$1" "${@:2}"; }
  for page in $(fetch /sitemap.xml | sed -n "s|.*<loc>$url\(.*\)</loc>.*|\1|p") /deal/1 /admin; do
    fetch "$page" >>pages || { echo "on $page"; exit 1; }
  done
  for asset in $(grep -oE '(src|href)="/[^"]*\.[a-z0-9]+"' pages | cut -d'"' -f2 | sort -u) /service-worker.js; do
    fetch "$asset" >/dev/null || { echo "on $asset"; exit 1; }
  done
  fetch /api/deals/random | grep -q '"winnable":true'
  fetch /api/daily | grep -q '"winnable":true'
  [ -z "${3:-}" ] || (cd "$3" && node "$repository/tests/support/outside-program.mjs" "$url" | grep '^won ')
  fetch /api/auth/sign-up/email --json '{"name":"Pat","email":"pat@example.com","password":"long enough"}' >/dev/null
  $golf admin grant pat@example.com
  fetch /api/admin/pool | grep -q '"rules":"wrap"'
  $golf reseed --size 9
  $golf backup backup.gz
  $golf deal 1 | $golf solve - --rules wrap --json | grep -q '"winnable":true'

  kill "$site"
  wait "$site"
  site=
  echo "Installed by $1, the site works."
}

quietly=(--no-audit --no-fund --loglevel=error)

check_local_install() {
  npm install --prefix "$scratch/$1" "${quietly[@]}" "$2"
  check_site "$1" "$scratch/$1/node_modules/.bin/golf" "$scratch/$1"
}

# Follows the Dockerfile without Docker: each stage is a folder. Only the step that gives /data to a user is left out.
follow_dockerfile() {
  local instruction rest stage folder words
  while read -r instruction rest; do
    read -ra words <<<"$rest"
    case "$instruction $rest" in
    FROM*) stage="$scratch/stage-${words[2]:-last}" ;;
    WORKDIR*) folder="$stage$rest" && mkdir -p "$folder" ;;
    "COPY . .") cp -r "$scratch/clone/." "$folder" ;;
    "COPY --from="*) for file in "${words[@]:1:${#words[@]}-2}"; do cp "$scratch/stage-${words[0]#--from=}"$file "$folder"; done ;;
    "RUN install -d "*) ;;
    RUN*) (cd "$folder" && sh -c "$rest" </dev/null) ;;
    esac
  done < <(sed -z 's/\\\n//g' "$scratch/clone/Dockerfile")
}

git clone --quiet "$repository" "$scratch/clone"
follow_dockerfile
mv "$scratch"/stage-build/src/golf-solitaire-*.tgz "$scratch/package.tgz"
du -h "$scratch/package.tgz"
# With the build gone, no install can lean on it.
rm -rf "$scratch/stage-build"
check_site dockerfile "$scratch/stage-last/app/bin/golf"

npm install --global --prefix "$scratch/global" "${quietly[@]}" "$scratch/package.tgz"
check_site global "$scratch/global/bin/golf"
check_local_install tarball "$scratch/package.tgz"
check_local_install git "git+file://$scratch/clone"
