#!/bin/sh
# Packs the command, as it is built from the sources now, into target/mlir4j-VERSION.tar.gz and .zip.
set -eu

cd -P "${0%/*}/.."
version=$(./mlir4j --version)
version=${version#mlir4j }
name=mlir4j-${version%%,*}
. target/launcher/state

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
top=$work/$name
mkdir -p "$top/scripts" "$top/lib" "$top/examples"
cp mlir4j scripts/mlir4j.cmd README.md CHANGELOG.md LICENSE "$top"
cp scripts/installed.sh scripts/jdk.sh scripts/jvm-flags.sh scripts/train.sh "$top/scripts"
cp -R docs "$top"
./mlir4j help "--pages=$top/docs/reference"
cp examples/*.mlir "$top/examples"
(cd "$image" && tar -cf - --exclude='*.aot' .) | tar -xf - -C "$top/lib"

jars=$(printf '%s\n' "$class_path" | tr : '\n' | while read -r jar; do printf '%s ' "${jar#"$image"/}"; done)
build=$(cd "$top/lib" && find . -type f -exec cksum {} + | sort | cksum)
printf "build='%s'\njars='%s'\n" "${build%% *}" "$jars" >"$top/lib/contents"
chmod -R u+w,go=rX "$top"

tar -czf "target/$name.tar.gz" -C "$work" "$name"
rm -f "target/$name.zip"
"$image_jdk/bin/jar" --create --no-manifest --file "target/$name.zip" -C "$work" "$name"
echo "target/$name.tar.gz"
