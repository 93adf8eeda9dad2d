package org.mlir4j.rewrite.inspect;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.text.FilePrinter;

/** Writes one graph in Graphviz's language. */
final class Dot {
  private final ViewOpGraph options;
  private final Operation root;
  private final Function<Value, String> names;
  private final StringBuilder nodes = new StringBuilder();

  /** By op, and by argument of a block. */
  private final IdentityHashMap<Object, String> ids = new IdentityHashMap<>();

  private int frames;

  Dot(ViewOpGraph options, Operation root) {
    this.options = options;
    this.root = root;
    names = FilePrinter.valueNames(root);
  }

  String write() {
    nodes.append(
        "digraph G {\n  node [shape = box, style = \"filled,rounded\", fontname = monospace];\n  graph [fontname = monospace, labeljust = l, color = gray];\n");
    op(root);
    root.walk(this::edges);
    return nodes.append("}\n").toString();
  }

  private void op(Operation op) {
    if (op.regionCount() == 0) {
      node(op, label(op), op.definition().dialectName());
      return;
    }
    frame(
        "",
        () -> {
          node(op, label(op), op.definition().dialectName());
          op.allRegions().forEach(region -> region.forEach(this::block));
        });
  }

  private void block(Block block) {
    Runnable contents =
        () -> {
          block.arguments().forEach(argument -> node(argument, List.of(value(argument)), ""));
          block.forEach(this::op);
        };
    if (block.parentRegion().hasOneBlock() && block.parentRegion().owner().regionCount() == 1) {
      contents.run();
    } else {
      frame(
          block.parentRegion().hasOneBlock()
              ? "region " + block.parentRegion().index()
              : "^bb" + block.index(),
          contents);
    }
  }

  private void frame(String title, Runnable contents) {
    nodes
        .append("  subgraph cluster_")
        .append(frames++)
        .append(" {\n  label = \"")
        .append(title)
        .append("\";\n");
    contents.run();
    nodes.append("  }\n");
  }

  /** Each dialect has a colour. */
  private void node(Object subject, List<String> lines, String dialect) {
    String id = "n" + ids.size();
    ids.put(subject, id);
    nodes.append("  ").append(id).append(" [label = \"");
    lines.forEach(line -> nodes.append(escaped(line)).append("\\l"));
    nodes.append(
        dialect.isEmpty()
            ? "\", fillcolor = white];\n"
            : String.format(
                Locale.ROOT,
                "\", fillcolor = \"%.2f 0.2 1\"];\n",
                Math.floorMod(dialect.hashCode(), 97) / 97.0));
  }

  /** Graphviz reads entities and backslashes in labels. */
  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replaceAll("\\p{Cntrl}", " ");
  }

  private List<String> label(Operation op) {
    List<String> lines = new ArrayList<>(List.of(op.opName()));
    if (options.printAttrs()) {
      op.allAttributes().stream()
          .filter(entry -> isWorthShowing(op, entry))
          .forEach(entry -> lines.add(entry.name().value() + " = " + shortened(entry.value())));
    }
    op.allResults().forEach(result -> lines.add(value(result)));
    return lines;
  }

  private static boolean isWorthShowing(Operation op, NamedAttribute entry) {
    int property = op.definition().propertyIndex(entry.name().value());
    return property < 0
        || (op.definition().propertyAt(property).isWorthPrinting(entry.value())
            && !entry.name().value().endsWith("SegmentSizes"));
  }

  private String value(Value value) {
    return names.apply(value) + (options.printResultTypes() ? " : " + shortened(value.type()) : "");
  }

  private String shortened(Object subject) {
    int most = Math.max(0, options.maxLabelLen());
    String text =
        subject instanceof ElementsAttr elements && elements.type().elementCount() > most + 1
            ? "dense<...>"
            : subject.toString();
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most)) + "...";
  }

  private void edges(Operation op) {
    for (int i = 0; i < op.operandCount() && options.printDataFlowEdges(); i++) {
      Value operand = op.operandAt(i);
      Operation source = operand.definingOp();
      edge(
          source != null ? source : operand,
          op,
          source != null && source.resultCount() > 1
              ? "label = \"" + escaped(names.apply(operand)) + "\""
              : "");
    }
    if (options.printControlFlowEdges()) {
      List<Block> entered =
          Stream.concat(
                  op.allSuccessors().stream(),
                  op.allRegions().stream()
                      .filter(region -> !region.isEmpty() && region.hasDominance())
                      .map(Region::entry))
              .toList();
      entered.forEach(block -> edge(op, block.firstOp(), "style = dashed"));
      if (op != root && op.parentRegion().hasDominance()) {
        edge(op, op.nextOp(), "style = dashed");
      }
    }
  }

  private void edge(Object from, @Nullable Object to, String style) {
    if (ids.containsKey(from) && ids.containsKey(to)) {
      nodes
          .append("  ")
          .append(ids.get(from))
          .append(" -> ")
          .append(ids.get(to))
          .append(style.isEmpty() ? ";\n" : " [" + style + "];\n");
    }
  }
}
