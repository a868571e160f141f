# What the steps share. Sourcing it moves to the project's root and makes $scratch, a folder that is
# removed at exit.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() {
  echo "$1" >&2
  exit 1
}

# The steps make their own databases and servers, and must not find a developer's.
unset "${!SAMPLE_@}" "${!PAGEWRIGHT_@}"

# Not under the home folder, where the user that PostgreSQL runs as could not reach it.
tools=/var/tmp/pagewright-ci-$EUID
mkdir -p "$tools"
[[ -O $tools && ! -L $tools ]] || fail "$tools belongs to another user."

# For a JVM that lives too briefly to repay the optimising compiler or a concurrent collector.
brief_jvm='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# use_conda PACKAGE VERSION [OPTION]...: puts a package from conda-forge on PATH, installing it the
# first time.
use_conda() {
  local prefix=$tools/$1-$2
  if [[ ! -f $prefix/.installed ]]; then
    {
      flock 8
      if [[ ! -f $prefix/.installed ]]; then
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${@:3}" "$1=$2"
        touch "$prefix/.installed"
      fi
    } 8>"$tools/conda.lock"
  fi
  PATH=$prefix/bin:$PATH
}

# use_debian PACKAGE...
use_debian() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# Sets $java_25 to the home of a JDK 25, installing one if the machine has none.
find_java_25() {
  local found
  found=$(grep -ls '^JAVA_VERSION="25[."]' /usr/lib/jvm/*/release | head -n 1 || true)
  if [[ -z $found ]]; then
    (use_conda openjdk 25)
    found=$tools/openjdk-25/lib/jvm/release
  fi
  export java_25=${found%/release}
}

# Provides Node and the packages of package.json. The conformance suite needs Node 22.
use_node() {
  use_conda nodejs 22
  {
    flock 8
    if ! cmp -s tests/clients/package.json tests/clients/node_modules/.installed; then
      (cd tests/clients && npm install --no-audit --no-fund --ignore-scripts)
      cp tests/clients/package.json tests/clients/node_modules/.installed
    fi
  } 8>"$tools/npm.lock"
}

use_gradle() {
  use_conda gradle 9.3.1 --no-deps # Its one dependency is a JDK.
  JAVA_HOME=${JAVA_HOME:-$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")}
  export JAVA_HOME GRADLE_USER_HOME=$tools/gradle-home
  trap 'gradle --quiet --stop || true; rm -rf "$scratch"' EXIT
}

# gradle_in FOLDER TASK...: its daemon lasts until the step ends, and must not hold the step's lock.
gradle_in() {
  gradle --quiet --project-dir "$1" -Dorg.gradle.jvmargs="$brief_jvm" "${@:2}" 9>&-
}

# node_test NAME: runs tests/clients/NAME.test.js against the sample application.
node_test() {
  use_node
  sample-app/run --version # Builds now, if need be, rather than within a client's timeout.
  JAVA_OPTS=$brief_jvm PAGEWRIGHT_EXPORT_DIR=$scratch/exports node --test --test-reporter=spec "tests/clients/$1.test.js"
}

# source_files [PATHSPEC]...: lists what a fresh clone would hold, with uncommitted changes.
source_files() {
  git ls-files -z --cached --others --exclude-standard -- "$@" | sort --zero-terminated --unique |
    while IFS= read -rd '' file; do
      [[ ! -e $file ]] || printf '%s\0' "$file"
    done
}

# copy_sources FOLDER [PATHSPEC]...
copy_sources() {
  mkdir -p "$1"
  source_files "${@:2}" | tar --create --null --files-from - | tar --extract --directory "$1"
}

# copy_project PROJECT FOLDER: copies a project that is kept in this one.
copy_project() {
  mkdir -p "$2"
  (cd "$1" && copy_sources "$2")
}

# Uses the developer's own Maven repository, until install_pagewright has set $repository.
repository=
maven() {
  MAVEN_OPTS="$brief_jvm ${MAVEN_OPTS:-}" \
    mvn --batch-mode --no-transfer-progress ${repository:+"-Dmaven.repo.local=$repository"} "$@"
}

# Runs the README's install command in $built, a copy of the sources, unless it has run on the same
# sources. It installs $version into $repository, and so leaves the developer's own Maven repository
# alone. Maven does not lock a repository, so the step has this one to itself until it ends.
install_pagewright() {
  local command fingerprint
  repository=$tools/maven
  built=$tools/built
  exec 9>"$repository.lock"
  flock 9

  read -ra command < <(grep -om 1 'mvn install[^`]*' README.md)
  fingerprint=$(source_files ':!.ci' ':!*.md' ':!tests/'{clients,consumers,hosts} | xargs -0 sha256sum | sha256sum)
  fingerprint+=" ${command[*]}"
  if [[ ! -d $repository/dev/pagewright ]] || ! cmp -s "$built/.installed" <<<"$fingerprint"; then
    rm -rf "$built" "$repository/dev/pagewright"
    copy_sources "$built"
    (cd "$built" && maven "${command[@]:1}") >"$built/install.log" 2>&1 || fail "$(<"$built/install.log")"
    echo "$fingerprint" >"$built/.installed"
  fi
  version=$(basename "$repository"/dev/pagewright/pagewright-runtime/*/)
  echo "Installed $version"
}

# The artifacts that the BOM names: every jar that is published.
published_artifacts() {
  sed -n '/<dependencyManagement>/,$s|.*<artifactId>\(pagewright-.*\)</artifactId>|\1|p' runtime/bom/pom.xml
}
