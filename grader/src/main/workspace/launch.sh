# Starts "$jar". The checkout's launcher and a workspace's both end with this.
java="${JAVA_HOME:+$JAVA_HOME/bin/}java"
command -v "$java" >/dev/null || { echo "de: needs a JDK, 17 or later, and $java was not found" >&2; exit 3; }

# Without a locale Java cannot open a file with an accent in its name.
case "$(locale charmap 2>/dev/null)" in
  ANSI_X3.4-1968 | US-ASCII | '') export LC_ALL=C.UTF-8 ;;
esac

# A collector or a heap that the environment chooses would clash with de's own. Other options stay.
part="(\"[^\"]*\"|'[^']*'|[^[:space:]\"'])"
for name in JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS; do
  eval "options=\${$name-}"
  unset $name
  [ -z "$options" ] || options=$(printf '%s\n' "$options" | sed -E -e :again \
    -e "s/^(($part*[[:space:]])*)(-X|@|\"-X[^\"]*\"|'-X[^']*')$part*/\\1/" -e 't again' \
    -e 's/^[[:space:]]+|[[:space:]]+$//g')
  [ -z "$options" ] || export "$name=$options"
done

# Java cannot tell which of its outputs is a terminal.
terminals=none
[ -t 1 ] && terminals="$terminals,out"
[ -t 2 ] && terminals="$terminals,err"

# Only run works for long enough to repay the optimising compiler and more room for new objects.
# With less inlining, that compiler is done sooner.
tuning="-XX:TieredStopAtLevel=1 -Xms32m"
[ "${1-}" = run ] && tuning="-Xms96m -Xmn64m -XX:FreqInlineSize=100 -XX:InlineSmallCode=500"

# Classes that de has archived for a quicker start. Java ignores an archive that does not fit.
archive=$(cat "$home/.ministream/archive" 2>/dev/null || cat "$home/workspace/.ministream/archive" 2>/dev/null)
[ -f "$archive" ] || archive=

# Java splits a class path at each colon, so a jar under a folder such as 2026:27 is run by a link.
link=$jar
case $jar in *:*)
  link="${XDG_CACHE_HOME:-$HOME/.cache}/ministream/links/$(printf %s "$jar" | cksum | tr -d ' ').jar"
  [ -L "$link" ] || { mkdir -p "${link%/*}" && ln -s "$jar" "$link"; } || exit 3
esac

# A commit from Windows loses this script's run bit. After one "sh de", ./de works again.
launcher=$0
case $launcher in */*) ;; *) launcher=./$launcher ;; esac
[ -x "$launcher" ] || chmod +x "$launcher" 2>/dev/null

# This JVM runs only de's own code, and verifying the libraries that no archive can hold is slow.
exec "$java" ${archive:+"-XX:SharedArchiveFile=$archive"} -Xlog:disable \
  -XX:+UseSerialGC $tuning -XX:-UsePerfData \
  -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote \
  "-Dministream.terminals=$terminals" "-Dministream.launcher=$launcher" "-Dministream.jar=$jar" \
  -jar "$link" "$@"
