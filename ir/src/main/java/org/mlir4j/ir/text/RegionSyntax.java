package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.location.Location;

/** The grammar of regions and blocks, and what each nesting level keeps while it is read. */
final class RegionSyntax {
  private record Deferred(TrailingLocation location, Consumer<Location> setter) {}

  private final OpParser in;
  private final OpSyntax ops;
  private final Nesting nesting = new Nesting();
  private final List<Deferred> deferred = new ArrayList<>(0);
  private @Nullable BlockTable blocks;
  private boolean maySplit = true;

  RegionSyntax(OpParser in) {
    this.in = in;
    ops = new OpSyntax(in);
  }

  OpSyntax ops() {
    return ops;
  }

  int depth() {
    return nesting.depth();
  }

  BlockTable blocks() {
    if (blocks == null) {
      blocks = new BlockTable(in);
    }
    return blocks;
  }

  Region read(List<Argument> arguments) {
    if (nesting.needsLargeStack()) {
      return Nesting.callOnLargeStack(() -> read(arguments));
    }
    if (!nesting.enter()) {
      throw in.error("regions nest deeper than the limit of %s", Nesting.LIMIT);
    }
    in.expect('{');
    BlockTable outerBlocks = blocks;
    int outerValues = in.values.size();
    blocks = null;
    Region region = new Region();
    if (!arguments.isEmpty() && in.at('^')) {
      throw in.error("the first block cannot have a label, as the op names its arguments");
    }
    if (!arguments.isEmpty() || !(in.at('}') || in.at('^'))) {
      Block entry = region.addBlock();
      for (int i = 0; i < arguments.size(); i++) {
        addArgument(entry, arguments.get(i));
      }
      readOps(entry);
    }
    while (!in.accept('}')) {
      readOps(readLabel(region));
    }
    requireBlocksDefined();
    blocks = outerBlocks;
    in.values.leaveScope(outerValues);
    nesting.leave();
    return region;
  }

  void requireBlocksDefined() {
    if (blocks != null) {
      blocks.requireAllDefined();
    }
  }

  private Block readLabel(Region region) {
    Block block = blocks().define();
    region.insertBefore(null, block);
    if (in.accept('(') && !in.accept(')')) {
      int namesInUse = in.namesInUse;
      do {
        addArgument(block, in.argument());
      } while (in.accept(','));
      in.namesInUse = namesInUse;
      in.expect(')');
    }
    in.expect(':');
    return block;
  }

  private void addArgument(Block block, Argument argument) {
    BlockArgument added = block.addArgument(argument.type, in.locationAt(argument.name.start));
    in.values.define(argument.name, added, 1);
    if (argument.location != null) {
      locateLater(argument.location, added::setLocation);
    }
  }

  private void readOps(Block block) {
    while (!in.at('}') && !in.at('^')) {
      readNext(block);
    }
  }

  /**
   * Reads at least one op into a block: many at once, where a long run of them can be split among
   * threads.
   */
  void readNext(Block block) {
    if (maySplit && nesting.depth() <= 1 && ParallelReader.isWorthwhile(in)) {
      ParallelReader reader = new ParallelReader(in);
      if (reader.findPieces()) {
        maySplit = false;
        if (reader.readInto(block)) {
          return;
        }
      }
      maySplit &= nesting.depth() == 0 && block.isEmpty();
    }
    block.append(ops.read());
  }

  /** Starts a parser that reads a piece of what another is reading. */
  void continueFrom(RegionSyntax other) {
    maySplit = false;
    ops.defaultDialect = other.ops.defaultDialect;
    for (int i = 0; i < other.depth(); i++) {
      nesting.enter();
    }
  }

  boolean namesBlocks() {
    return blocks != null;
  }

  void locateLater(TrailingLocation location, Consumer<Location> setter) {
    deferred.add(new Deferred(location, setter));
  }

  void takeDeferred(RegionSyntax other) {
    deferred.addAll(other.deferred);
  }

  /** Sets the written locations, now that all aliases are known. */
  void locateAll() {
    for (Deferred each : deferred) {
      each.setter.accept(each.location.resolve(in));
    }
  }
}
