package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.NameLocation;
import org.mlir4j.llvm.debug.DILexicalBlockAttr;
import org.mlir4j.llvm.debug.DILexicalBlockFileAttr;
import org.mlir4j.llvm.debug.DILocalScopeAttr;
import org.mlir4j.llvm.debug.DIScopeAttr;

/** A debug location of LLVM IR. */
record Place(long line, long column, DILocalScopeAttr scope, @Nullable Place inlinedAt) {
  private static final int LAST_COLUMN = 0xFFFF;

  /** The place of a location in a scope, or null if it has none. */
  static @Nullable Place of(
      Location location, @Nullable DILocalScopeAttr scope, @Nullable Place inlinedAt) {
    if (location instanceof FileLocation file) {
      return scope == null ? null : new Place(file.line(), file.column(), scope, inlinedAt);
    }
    if (location instanceof NameLocation name) {
      return of(name.child(), scope, inlinedAt);
    }
    if (location instanceof CallSiteLocation site) {
      Place own = of(site.caller(), scope, inlinedAt);
      Place caller = own != null ? own : inlinedAt;
      Place callee = caller == null ? null : of(site.callee(), null, caller);
      return callee != null ? callee : caller;
    }
    if (!(location instanceof FusedLocation fused)) {
      return null;
    }
    DILocalScopeAttr inner = fused.metadata() instanceof DILocalScopeAttr stated ? stated : scope;
    Place merged = null;
    for (Location part : fused.parts()) {
      Place place = of(part, inner, inlinedAt);
      if (place == null) {
        return null;
      }
      merged = merged == null ? place : merged.merge(place);
    }
    return merged;
  }

  /** What two places share: the line and column if they agree, in the scope around both. */
  private Place merge(Place other) {
    List<Place> mine = frames();
    List<Place> theirs = other.frames();
    int depth = 0;
    while (depth + 1 < Math.min(mine.size(), theirs.size())
        && mine.get(depth).isAt(theirs.get(depth))) {
      depth++;
    }
    Place a = mine.get(depth);
    Place b = theirs.get(depth);
    Set<DILocalScopeAttr> around = new HashSet<>();
    for (DILocalScopeAttr each = a.scope; each != null; each = parent(each)) {
      around.add(each);
    }
    DILocalScopeAttr common = b.scope;
    while (common != null && !around.contains(common)) {
      common = parent(common);
    }
    if (common == null) {
      return a.inlinedAt != null ? a.inlinedAt : new Place(0, 0, a.scope, null);
    }
    return new Place(
        a.line == b.line ? a.line : 0,
        a.line == b.line && a.column == b.column ? a.column : 0,
        common,
        a.inlinedAt);
  }

  private boolean isAt(Place other) {
    return line == other.line && column == other.column && scope == other.scope;
  }

  /** The calls that lead here, the outermost first, and then this. */
  private List<Place> frames() {
    List<Place> frames = new ArrayList<>();
    for (Place each = this; each != null; each = each.inlinedAt) {
      frames.add(each);
    }
    return frames.reversed();
  }

  private static @Nullable DILocalScopeAttr parent(DILocalScopeAttr scope) {
    DIScopeAttr parent =
        scope instanceof DILexicalBlockAttr block
            ? block.scope()
            : scope instanceof DILexicalBlockFileAttr file ? file.scope() : null;
    return parent instanceof DILocalScopeAttr local ? local : null;
  }

  /** What names its node. */
  Supplier<String> in(Metadata metadata) {
    return () -> node(metadata);
  }

  String node(Metadata metadata) {
    StringBuilder text =
        new StringBuilder("!DILocation(line: ")
            .append(line)
            .append(", column: ")
            .append(column > LAST_COLUMN ? 0 : column)
            .append(", scope: ")
            .append(metadata.of(scope));
    if (inlinedAt != null) {
      text.append(", inlinedAt: ").append(inlinedAt.node(metadata));
    }
    return metadata.node(text.append(')').toString());
  }
}
