package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;

/**
 * Turns the graph of debug nodes into attributes, which are trees. A cycle is cut at a composite
 * type or a subprogram: inside itself, that appears as a stub with its {@code recId}.
 */
final class DebugInfo {
  private final Unit unit;
  private final Context context;
  private final DebugNodes nodes;
  private final Map<MetadataNode, Result> results = new HashMap<>();
  private final Map<MetadataNode, DistinctAttr> recursionIds = new HashMap<>();
  private final Map<MetadataNode, Location> locations = new HashMap<>();
  private final Map<MetadataNode, Integer> visits = new HashMap<>();
  private final List<Frame> path = new ArrayList<>();
  private final Nesting nesting = new Nesting();

  /**
   * An attribute, and the depths of the nodes that it has stubs for. It is good while those are
   * being converted.
   */
  private record Result(@Nullable Attribute attribute, BitSet stubs) {}

  /** A node that is being converted, and the results that go with it. */
  private record Frame(BitSet stubs, List<MetadataNode> dependents) {}

  DebugInfo(Unit unit) {
    this.unit = unit;
    context = unit.context;
    nodes = new DebugNodes(unit, this::attribute);
  }

  /** Null if the dialect cannot say what the node says. */
  @Nullable Attribute attribute(MetadataNode node) {
    Result result = results.get(node);
    if (result == null) {
      Integer depth = visits.get(node);
      result = depth != null && cutsCycles(node) ? stub(node, depth) : convert(node);
      results.put(node, result);
      if (!result.stubs.isEmpty()) {
        path.get(result.stubs.length() - 1).dependents.add(node);
      }
    }
    if (!path.isEmpty()) {
      path.getLast().stubs.or(result.stubs);
    }
    return result.attribute;
  }

  private static boolean cutsCycles(MetadataNode node) {
    return node.kind.equals("DICompositeType") || node.kind.equals("DISubprogram");
  }

  private Result stub(MetadataNode node, int depth) {
    BitSet stubs = new BitSet();
    stubs.set(depth);
    DistinctAttr id =
        recursionIds.computeIfAbsent(node, key -> new DistinctAttr(UnitAttr.get(context)));
    return new Result(
        unit.attribute(node.kind.equals("DISubprogram") ? "di_subprogram" : "di_composite_type")
            .set("recId", id)
            .set("isRecSelf", true)
            .build(),
        stubs);
  }

  private Result convert(MetadataNode node) {
    enter(node);
    int depth = path.size();
    Frame frame = new Frame(new BitSet(), new ArrayList<>());
    path.add(frame);
    visits.put(node, depth);
    Parameters parameters = nodes.convert(node);
    visits.remove(node);
    path.removeLast();
    nesting.leave();
    frame.dependents.forEach(results::remove);
    if (parameters != null && frame.stubs.get(depth)) {
      parameters.set("recId", recursionIds.get(node));
    }
    frame.stubs.clear(depth);
    Attribute attribute = parameters == null ? null : parameters.tryBuild();
    if (attribute == null && !node.kind.isEmpty()) {
      unit.losses.add("'" + node.kind + "'");
    }
    return new Result(attribute, frame.stubs);
  }

  private void enter(MetadataNode node) {
    if (!nesting.enter()) {
      throw node.tooDeep(unit);
    }
  }

  /** The place that a {@code DILocation} names. */
  Location location(MetadataNode node) {
    Location location = locations.get(node);
    if (location == null) {
      enter(node);
      MetadataNode scope = node.field("scope", MetadataNode.class);
      MetadataNode caller = node.field("inlinedAt", MetadataNode.class);
      location =
          scope == null
              ? context.unknownLocation()
              : within(scope, node.number("line"), node.number("column"));
      location = caller == null ? location : CallSiteLocation.get(location, location(caller));
      nesting.leave();
      locations.put(node, location);
    }
    return location;
  }

  /** The place of a function, which holds its subprogram. */
  Location function(MetadataNode subprogram) {
    return within(subprogram, subprogram.number("line"), 0);
  }

  private Location within(MetadataNode scope, long line, long column) {
    if ((line | column) >>> Integer.SIZE != 0) {
      throw MlirException.of("%s:%s is out of range for a line and a column", line, column);
    }
    MetadataNode file = scope.field("file", MetadataNode.class);
    StringAttr name = file == null ? null : file.field("filename", StringAttr.class);
    return FusedLocation.get(
        context,
        List.of(FileLocation.get(name != null ? name : StringAttr.get(context, ""), line, column)),
        attribute(scope));
  }
}
