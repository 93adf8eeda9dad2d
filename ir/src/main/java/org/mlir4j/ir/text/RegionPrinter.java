package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.OpDefinition;

/** Writes ops, blocks and regions. */
final class RegionPrinter {
  static final int INDENT = 2;
  private static final byte[] EQUALS = {' ', '=', ' '};

  private final OpPrinter printer;
  private final Output out;
  private final PrintOptions options;
  private final Nesting nesting = new Nesting();
  private String defaultDialect = "builtin";

  /**
   * The region whose ops' insides are named only as they are printed, so that threads can share the
   * work.
   */
  private @Nullable Region namedLate;

  int indent;

  RegionPrinter(OpPrinter printer) {
    this.printer = printer;
    out = printer.out;
    options = printer.file.options;
  }

  /** Names the values in and around an op, and writes it. */
  void printRoot(Operation root) {
    Operation scope = scopeOf(root);
    printer.names.nameResults(scope);
    if (scope == root && root.regionCount() == 1 && root instanceof ModuleOp && !options.generic) {
      namedLate = root.regionAt(0);
      printer.names.nameRegion(root.regionAt(0));
    } else {
      printer.names.nameInside(scope, 0);
    }
    printOp(root);
  }

  /** The op around another from which the naming of values starts. */
  static Operation scopeOf(Operation op) {
    Operation scope = op;
    for (Operation parent = op.parentOp();
        parent != null
            && !(scope.definition().isIsolated()
                && scope.resultCount() + scope.operandCount() == 0);
        parent = parent.parentOp()) {
      scope = parent;
    }
    return scope;
  }

  private void printOp(Operation op) {
    printOp(op, true);
  }

  /** Writes an op on a line of its own, or else here and without the names of its results. */
  void printOp(Operation op, boolean asLine) {
    if (options.locations) {
      printer.mention(op.location(), Gap.Call.DEFERRABLE);
    }
    out.putSpaces(asLine ? indent : 0);
    if (asLine && op.resultCount() > 0) {
      printer.names.printResults(out, op);
      out.put(EQUALS);
    }
    OpDefinition definition = op.definition();
    if (options.generic || !definition.hasSyntax()) {
      printGeneric(op);
    } else {
      out.put(definition.spelling(defaultDialect));
      op.printSyntax(printer);
    }
    if (asLine && options.locations) {
      printer.callingForNothing(
          () -> printer.print(" loc(").printNestedLocation(op.location()).print(')'));
    }
  }

  /** Attributes call for their aliases after the regions and the types, wherever they stand. */
  private void printGeneric(Operation op) {
    printer.printQuoted(op.definition().spelling(""));
    printer.print('(').printValues(op.allOperands()).print(')');
    if (op.successorCount() > 0) {
      printer.print('[').printSeparated(op.allSuccessors(), printer::print).print(']');
    }
    boolean hasGaps = printAttributePart(() -> printProperties(op));
    for (int i = 0; i < op.regionCount(); i++) {
      out.put(i == 0 ? " (" : ", ");
      printRegion(op.regionAt(i), true, true, true);
    }
    if (op.regionCount() > 0) {
      out.put(')');
    }
    if (op.hasDiscardableAttributes()) {
      hasGaps |=
          printAttributePart(
              () -> printer.print(' ').printDictionary(op.discardableAttributes().entries()));
    }
    printer.print(" : ").printFunctionType(op.operandTypes(), op.resultTypes());
    if (hasGaps) {
      op.allAttributes().forEach(entry -> printer.mention(entry.value(), Gap.Call.ALIAS));
    }
  }

  /** Returns whether it may have left a gap. */
  private boolean printAttributePart(Runnable part) {
    int pieces = out.pieceCount();
    printer.callingForNothing(part);
    return out.pieceCount() != pieces;
  }

  private void printProperties(Operation op) {
    List<NamedAttribute> properties = op.allProperties();
    Attribute opaque = op.opaqueProperties();
    if (!properties.isEmpty()) {
      printer.print(" <").printDictionary(properties).print('>');
    } else if (opaque != null) {
      printer.print(" <").print(opaque).print('>');
    }
  }

  void printRegion(
      Region region, boolean withEntryArguments, boolean withTerminators, boolean labelIfEmpty) {
    if (options.skipRegions) {
      out.put("{...}");
      return;
    }
    if (nesting.needsLargeStack()) {
      Nesting.runOnLargeStack(
          () -> printRegion(region, withEntryArguments, withTerminators, labelIfEmpty));
      return;
    }
    if (!nesting.enter()) {
      throw region.owner().error("regions nest deeper than the limit of %s", Nesting.LIMIT);
    }
    String outer = defaultDialect;
    defaultDialect = region.owner().definition().defaultDialect();
    out.put("{\n");
    Block entry = region.firstBlock();
    if (entry != null) {
      Operation last = entry.lastOp();
      printBlock(
          entry,
          (labelIfEmpty && entry.isEmpty()) || (withEntryArguments && entry.argumentCount() > 0),
          !withTerminators && last != null && last.definition().isTerminator() ? last : null);
      printLaterBlocks(region);
    }
    out.putSpaces(indent);
    out.put('}');
    defaultDialect = outer;
    nesting.leave();
  }

  private void printLaterBlocks(Region region) {
    if (region.hasOneBlock()) {
      return;
    }
    List<Block> later = region.blocks().subList(1, region.blockCount());
    if (later.size() < Parallel.WORTHWHILE_BLOCKS || !printer.file.printsInPieces()) {
      later.forEach(block -> printBlock(block, true, null));
      return;
    }
    Parallel.inRuns(
            region.owner().context(),
            later.size(),
            (from, to) -> {
              RegionPrinter piece = fork(printer.names);
              later.subList(from, to).forEach(block -> piece.printBlock(block, true, null));
              return piece.out;
            })
        .forEach(out::put);
  }

  void printBlock(Block block, boolean labelled, @Nullable Operation end) {
    if (labelled) {
      printLabel(block);
    }
    indent += INDENT;
    boolean late = block.parentRegion() == namedLate;
    if (late && printer.file.printsInPieces() && options.exclusive && !block.isEmpty()) {
      printInParallel(block.ops());
    } else {
      printRun(block.firstOp(), end, late);
    }
    indent -= INDENT;
  }

  /** A printer for another thread, at this place in the text. */
  private RegionPrinter fork(ValueNames names) {
    RegionPrinter piece = new OpPrinter(printer.file, names).regions;
    piece.indent = indent;
    piece.defaultDialect = defaultDialect;
    for (int i = 0; i < nesting.depth(); i++) {
      piece.nesting.enter();
    }
    return piece;
  }

  private void printRun(@Nullable Operation first, @Nullable Operation end, boolean late) {
    for (Operation op = first; op != null && op != end; op = op.nextOp()) {
      if (late) {
        printer.names.nameInside(op, 1);
      }
      printOp(op);
      out.put('\n');
    }
  }

  private void printInParallel(List<Operation> ops) {
    Parallel.inRuns(
            ops.getFirst().context(),
            ops.size(),
            (from, to) -> {
              RegionPrinter piece = fork(new ValueNames(printer.names));
              piece.printRun(ops.get(from), ops.get(to - 1).nextOp(), true);
              return piece.out;
            })
        .forEach(out::put);
  }

  private void printLabel(Block block) {
    out.putSpaces(indent);
    printer.print(block);
    for (int i = 0; i < block.argumentCount(); i++) {
      printer.print(i == 0 ? "(" : ", ").printArgument(block.argument(i), List.of());
    }
    out.put(block.argumentCount() > 0 ? "):" : ":");
    List<Block> sources = new ArrayList<>(2);
    for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
      if (edge.owner().isAttached() && edge.owner().parentBlock().isAttached()) {
        sources.add(edge.owner().parentBlock());
      }
    }
    sources.sort((a, b) -> Integer.compare(a.index(), b.index()));
    if (sources.size() > 1) {
      printer.print("  // ").print(sources.size()).print(" preds: ");
    } else {
      out.put(!sources.isEmpty() ? "  // pred: " : block.isEntry() ? "" : "  // no predecessors");
    }
    printer.printSeparated(sources, printer::print).print('\n');
  }
}
