package org.mlir4j.capi;

import static org.mlir4j.capi.Positions.at;
import static org.mlir4j.capi.Positions.index;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;

/** Regions and blocks. */
final class BlockFunctions {
  private BlockFunctions() {}

  static Region mlirRegionCreate() {
    return new Region();
  }

  static void mlirRegionDestroy(Region region) {
    region.forEach(block -> Lifetimes.release(block, Session.GLOBAL));
    Block.eraseAll(region.blocks());
    Session.GLOBAL.release(region);
  }

  static @Nullable Block mlirRegionGetFirstBlock(Region region) {
    return region.firstBlock();
  }

  static void mlirRegionAppendOwnedBlock(Region region, Block block) {
    insert(region, null, block);
  }

  static void mlirRegionInsertOwnedBlock(Region region, long position, Block block) {
    insert(region, position == region.blockCount() ? null : at(region.blocks(), position), block);
  }

  static void mlirRegionInsertOwnedBlockAfter(
      Region region, Optional<Block> reference, Block block) {
    insert(
        region, reference.isPresent() ? reference.get().nextBlock() : region.firstBlock(), block);
  }

  static void mlirRegionInsertOwnedBlockBefore(
      Region region, Optional<Block> reference, Block block) {
    insert(region, reference.orElse(null), block);
  }

  static @Nullable Region mlirRegionGetNextInOperation(Region region) {
    int next = region.index() + 1;
    return next < region.owner().regionCount() ? region.owner().regionAt(next) : null;
  }

  static void mlirRegionTakeBody(Region target, Region source) {
    target.forEach(block -> Lifetimes.release(block, sessionOf(block)));
    Block.eraseAll(target.blocks());
    source.forEach(block -> sessionOf(block).disown(block));
    target.takeBlocks(source);
    Session.adoptBlocks(target);
  }

  /**
   * From now on the block's handle ends with the region's context, even if a pass erases the block.
   */
  private static void insert(Region region, @Nullable Block before, Block block) {
    region.insertBefore(before, block);
    Session.GLOBAL.handle(block);
  }

  private static Session sessionOf(Block block) {
    Operation parent = block.parentOp();
    return parent == null ? Session.GLOBAL : Session.of(parent.context());
  }

  static Block mlirBlockCreate(List<Type> types, Pointer locations) {
    Block block = new Block();
    List<Location> places = locations.handles(types.size(), Location.class);
    for (int i = 0; i < types.size(); i++) {
      block.addArgument(types.get(i), places.get(i));
    }
    return block;
  }

  static void mlirBlockDestroy(Block block) {
    Lifetimes.release(block, sessionOf(block));
    block.erase();
  }

  static void mlirBlockDetach(Block block) {
    sessionOf(block).disown(block);
    block.detach();
  }

  static @Nullable Operation mlirBlockGetParentOperation(Block block) {
    return block.parentOp();
  }

  static @Nullable Region mlirBlockGetParentRegion(Block block) {
    return block.isAttached() ? block.parentRegion() : null;
  }

  static @Nullable Block mlirBlockGetNextInRegion(Block block) {
    return block.nextBlock();
  }

  static @Nullable Operation mlirBlockGetFirstOperation(Block block) {
    return block.firstOp();
  }

  static @Nullable Operation mlirBlockGetTerminator(Block block) {
    Operation last = block.lastOp();
    return last != null && last.definition().isTerminator() ? last : null;
  }

  static void mlirBlockAppendOwnedOperation(Block block, Operation op) {
    block.append(op);
  }

  static void mlirBlockInsertOwnedOperation(Block block, long position, Operation op) {
    Operation anchor = block.firstOp();
    for (long i = 0; i != position; i++) {
      if (anchor == null) {
        throw MlirException.of("there is no position %s in a block of %s ops", position, i);
      }
      anchor = anchor.nextOp();
    }
    block.insertBefore(anchor, op);
  }

  static void mlirBlockInsertOwnedOperationAfter(
      Block block, Optional<Operation> reference, Operation op) {
    block.insertBefore(reference.isPresent() ? reference.get().nextOp() : block.firstOp(), op);
  }

  static void mlirBlockInsertOwnedOperationBefore(
      Block block, Optional<Operation> reference, Operation op) {
    block.insertBefore(reference.orElse(null), op);
  }

  static long mlirBlockGetNumArguments(Block block) {
    return block.argumentCount();
  }

  static Value mlirBlockGetArgument(Block block, long position) {
    return block.argument(index(position, block.argumentCount()));
  }

  static Value mlirBlockAddArgument(Block block, Type type, Location location) {
    return block.addArgument(type, location);
  }

  static Value mlirBlockInsertArgument(Block block, long position, Type type, Location location) {
    return block.insertArgument(index(position, block.argumentCount() + 1L), type, location);
  }

  static void mlirBlockEraseArgument(Block block, int position) {
    Value argument = mlirBlockGetArgument(block, position);
    Session.of(argument.context()).release(argument);
    block.eraseArgument(position);
  }

  static long mlirBlockGetNumSuccessors(Block block) {
    return block.successors().size();
  }

  static Block mlirBlockGetSuccessor(Block block, long position) {
    return at(block.successors(), position);
  }

  static long mlirBlockGetNumPredecessors(Block block) {
    return block.incomingEdges().size();
  }

  static @Nullable Block mlirBlockGetPredecessor(Block block, long position) {
    return OperationFunctions.mlirOperationGetBlock(at(block.incomingEdges(), position).owner());
  }
}
