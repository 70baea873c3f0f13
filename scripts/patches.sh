#!/usr/bin/env bash
# Turns a library's patches into git commits and back, so that a patch is edited and not added to.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

USAGE="Usage: scripts/patches.sh import|export <library>, for a folder of cmake/patches"
library=${2:-}
patches=$ROOT/cmake/patches/$library
work=$ROOT/build/patches/$library
[[ $# == 2 && $library =~ ^[a-z0-9]+$ && -d $patches ]] || fail "$USAGE"

# The bytes of a patch must not depend on anyone's settings, nor on a repository around this one.
in_work() {
  GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 \
    git -C "$work" --git-dir=.git -c user.name=patches -c user.email= "$@"
}

# A commit's subject is the patch's name, and its body the reasons.
import_patches() {
  local pristine patch name
  pristine=$GREENGAMES_CACHE/sources/$(
    sed -n "s/^gg_patched_source($library FROM //p" "$ROOT/cmake/third_party.cmake"
  )
  [[ -d $pristine ]] || fail "$pristine is missing. scripts/build.sh downloads it"
  [[ ! -e $work ]] || fail "$work exists, and may hold edits. Export or delete it first"
  mkdir -p "$work"
  cp -R "$pristine/." "$work"
  in_work init --quiet --initial-branch=patched
  in_work add --force .
  in_work commit --quiet --message="${pristine##*/}"
  in_work tag pristine
  for patch in "$patches"/*.patch; do
    name=$(basename "$patch" .patch)
    in_work apply --index --whitespace=nowarn "$patch"
    { printf '%s\n\n' "${name#*-}" && sed '/^--- a\//,$d' "$patch"; } | in_work commit --quiet --file=-
  done
  say "Edit the commits in $work, then run: scripts/patches.sh export $library"
}

export_patches() {
  local commit name reasons number=0 staging=$work/.git/exported
  [[ -d $work/.git ]] || fail "$work is missing. Run: scripts/patches.sh import $library"
  if [[ -n $(in_work status --porcelain) ]] || ! in_work symbolic-ref --quiet HEAD >/dev/null; then
    fail "$work has changes that are not committed, or a rebase under way. Finish that first"
  fi
  [[ -z $(in_work diff --name-only --no-renames --diff-filter=AD pristine HEAD) ]] ||
    fail "A patch cannot add or delete a file. Our own files belong in src/"
  rm -rf "$staging"
  mkdir "$staging"
  for commit in $(in_work rev-list --reverse pristine..HEAD); do
    name=$(in_work log -1 --format=%s "$commit")
    reasons=$(in_work log -1 --format=%b "$commit")
    [[ $name =~ ^[a-z0-9-]+$ && -n $reasons ]] ||
      fail "The commit '$name' needs a name-like-this as its subject, and its reasons as its body"
    number=$((number + 1))
    {
      printf '%s\n\n' "$reasons"
      in_work diff --unified=2 --patience "$commit^" "$commit" | sed '/^diff --git /d; /^index /d'
    } >"$staging/$(printf %02d "$number")-$name.patch"
  done
  ((number)) || fail "$work has no commit after 'pristine'"
  rm -f "$patches"/*.patch
  mv "$staging"/*.patch "$patches"
  say "Patches written to $patches: $number"
}

case $1 in
  import) import_patches ;;
  export) export_patches ;;
  *) fail "$USAGE" ;;
esac
