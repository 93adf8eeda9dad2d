package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.location.Location;

/** The grammar of regions and blocks, and what each nesting level keeps while it is read. */
final class RegionSyntax {
  private record Deferred(TrailingLocation location, Consumer<Location> setter) {}

  /** What must be put back after an error inside an op. */
  record Level(int depth, @Nullable BlockTable blocks, int values, String defaultDialect) {}

  private final OpParser in;
  private final OpSyntax ops;
  private final Nesting nesting = new Nesting();
  private final List<Deferred> deferred = new ArrayList<>(0);
  private @Nullable BlockTable blocks;
  private boolean maySplit = true;
  private @Nullable Recovery recovery;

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

  /** Makes reading go on after errors, and report to an observer. */
  Recovery observe(ReadObserver observer) {
    in.observer = observer;
    recovery = new Recovery(in, observer);
    return recovery;
  }

  Level level() {
    return new Level(depth(), blocks, in.values.size(), ops.defaultDialect);
  }

  void returnTo(Level level) {
    while (depth() > level.depth) {
      nesting.leave();
    }
    blocks = level.blocks;
    in.values.leaveScope(level.values);
    ops.defaultDialect = level.defaultDialect;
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
    int close =
        recovery == null ? ReadObserver.NONE : recovery.observer.enterRegion(in.lastEnd - 1);
    if (close != ReadObserver.NONE) {
      in.advanceTo(close);
    }
    BlockTable outerBlocks = blocks;
    int outerValues = in.values.size();
    blocks = null;
    Region region = new Region();
    if (!arguments.isEmpty() && in.at('^')) {
      throw in.error("the first block cannot have a label, as the op names its arguments");
    }
    if (!arguments.isEmpty() || !(in.at('}') || in.at('^')) || close != ReadObserver.NONE) {
      Block entry = region.addBlock();
      for (int i = 0; i < arguments.size(); i++) {
        addArgument(entry, arguments.get(i));
      }
      readOps(entry);
    }
    while (!in.accept('}')) {
      readOps(readLabel(region));
    }
    if (recovery != null) {
      recovery.observer.leaveRegion(in.lastEnd - 1);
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
    if (recovery != null) {
      recovery.readOp(block);
      return;
    }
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

  /** Checks the written locations, but leaves each op located where it stands. */
  void checkLocations(Consumer<MlirException> onError) {
    for (Deferred each : deferred) {
      try {
        each.location.resolve(in);
      } catch (MlirException e) {
        onError.accept(e);
      }
    }
  }

  /** Sets the written locations, now that all aliases are known. */
  void locateAll() {
    for (Deferred each : deferred) {
      each.setter.accept(each.location.resolve(in));
    }
  }
}
