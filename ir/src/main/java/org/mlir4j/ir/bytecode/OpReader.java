package org.mlir4j.ir.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;

/** Reads ops, blocks and regions, on one thread. */
final class OpReader {
  private final ReadTables tables;
  private final EntryReader entries;
  private final ValueScope values = new ValueScope();

  /** Where isolated regions are left to be read later, if they are. */
  private final @Nullable List<Unread> unread;

  private final OpState state;
  private final Cursor point;
  private final SourceFile nowhere = SourceFile.withoutText("");
  private Cursor in;
  private Block[] blocks = {};
  private int depth;

  /**
   * How many values and blocks were announced and are still to come. Each takes a byte, which
   * bounds their memory.
   */
  private long announced;

  private long fileNumber = -1;
  private @Nullable SourceFile file;

  /** An op whose regions are still empty. */
  record Unread(Operation op, Cursor regions, int depth) {}

  OpReader(ReadTables tables, @Nullable List<Unread> unread) {
    this.tables = tables;
    this.unread = unread;
    entries = tables.entries;
    point = entries.newCursor();
    in = entries.newCursor();
    state =
        new OpState(
            tables.context.catalog().op("builtin.module"), tables.context.unknownLocation());
  }

  /** Reads the ops at the top of a file. Their results have no numbers. */
  void readTop(Cursor section, Block top) {
    in = section;
    try {
      long flagged = in.number();
      if ((flagged & 1) != 0) {
        throw in.error("the top of a file cannot have arguments");
      }
      for (int left = in.fitting(flagged >>> 1); left > 0; left--) {
        readOp(top);
      }
      in.requireEnd("the ops");
    } catch (MlirException e) {
      throw in.placed(e);
    }
  }

  void read(Unread work) {
    depth = work.depth;
    try {
      readSection(work.op, work.regions.range(work.regions.position, work.regions.end));
    } catch (MlirException e) {
      throw in.placed(e);
    }
  }

  private void readOp(Block block) {
    Cursor in = this.in;
    ReadTables.OpName name = tables.name(in);
    int mask = in.next();
    Location location = begin(name.definition(), in.number());
    DictionaryAttr attributes = (mask & Wire.HAS_ATTRIBUTES) != 0 ? dictionary() : null;
    if ((mask & Wire.HAS_PROPERTIES) != 0) {
      tables.readProperties(in, name, state);
    }
    if (attributes != null) {
      state.adoptAttributes(attributes.entries());
    }
    for (int left = (mask & Wire.HAS_RESULTS) != 0 ? in.count() : 0; left > 0; left--) {
      state.pushResult(entries.type(in, in.number()));
    }
    for (int left = (mask & Wire.HAS_OPERANDS) != 0 ? in.count() : 0; left > 0; left--) {
      state.pushOperand(values.use(in, tables.context));
    }
    for (int left = (mask & Wire.HAS_SUCCESSORS) != 0 ? in.count() : 0; left > 0; left--) {
      if (!name.definition().mayBeTerminator()) {
        throw in.error("'%s' is not a terminator, so it cannot have successors", name.definition());
      }
      state.addSuccessor(blocks[in.index(blocks.length, "block")]);
    }
    List<UseOrder> orders =
        (mask & Wire.HAS_USE_ORDERS) != 0 && tables.version >= Wire.USE_ORDERS
            ? UseOrder.read(in, state.resultCount())
            : null;
    long regions = (mask & Wire.HAS_REGIONS) != 0 ? in.number() : 0;
    if (regions != 0) {
      state.addRegions(announce(regions >>> 1));
    }
    Operation op = state.create();
    if (location != null) {
      op.setLocation(location);
    }
    block.append(op);
    for (int i = 0, count = depth == 0 ? 0 : op.resultCount(); i < count; i++) {
      define(op.resultAt(i));
    }
    if (orders != null) {
      values.order(orders, op.allResults());
    }
    if (regions >>> 1 != 0) {
      readInside(op, (regions & 1) != 0);
    }
  }

  /** Starts an op. Returns its location, unless the state holds that. */
  private @Nullable Location begin(OpDefinition definition, long location) {
    if (entries.moveToPoint(point, location)) {
      long named = point.number();
      if (named != fileNumber) {
        file = entries.file(point, named);
        fileNumber = named;
      }
      int offset = SourceFile.offsetWithoutText(point.number(), point.number());
      if (file != null && offset >= 0) {
        state.reset(definition, file, offset);
        return null;
      }
    }
    state.reset(definition, nowhere, 0);
    return entries.location(in, location);
  }

  private DictionaryAttr dictionary() {
    if (entries.attribute(in, in.number()) instanceof DictionaryAttr dictionary) {
      return dictionary;
    }
    throw in.error("the attributes of an op must be a dictionary");
  }

  private int announce(long count) {
    announced += in.fitting(count);
    in.fitting(announced);
    return (int) count;
  }

  private void define(Value value) {
    values.define(in, value);
    announced--;
  }

  private void readInside(Operation op, boolean isolated) {
    if (Nesting.exceedsLimit(depth + 1)) {
      throw in.error("regions nest deeper than the limit of %s", Nesting.LIMIT);
    }
    if (Nesting.needsLargeStack(depth)) {
      Nesting.runOnLargeStack(() -> readInside(op, isolated));
      return;
    }
    announced -= op.regionCount();
    if (!isolated || tables.version < Wire.ISOLATED_SECTIONS) {
      readRegions(op, isolated);
    } else if (unread != null
        && (op.definition().isIsolated() || !op.definition().isRegistered())) {
      unread.add(new Unread(op, sectionOf(op), depth));
    } else {
      readSection(op, sectionOf(op));
    }
  }

  private Cursor sectionOf(Operation op) {
    Cursor section = in.section(Wire.Section.OPS);
    section.fitting(op.regionCount());
    in.fitting(announced);
    return section;
  }

  private void readSection(Operation op, Cursor section) {
    Cursor outer = in;
    long outerAnnounced = announced;
    in = section;
    announced = 0;
    readRegions(op, true);
    in.requireEnd("the regions of an op");
    in = outer;
    announced = outerAnnounced;
  }

  private void readRegions(Operation op, boolean isolated) {
    Block[] outer = blocks;
    announced += op.regionCount();
    depth++;
    for (int i = 0; i < op.regionCount(); i++) {
      announced--;
      int count = announce(in.number());
      if (count > 0) {
        blocks = new Block[count];
        for (int b = 0; b < count; b++) {
          blocks[b] = op.regionAt(i).addBlock();
        }
        values.enter(announce(in.number()), isolated);
        for (int b = 0; b < count; b++) {
          readBlock(blocks[b]);
        }
        values.leave(in);
      }
    }
    depth--;
    blocks = outer;
  }

  private void readBlock(Block block) {
    announced--;
    long flagged = in.number();
    if ((flagged & 1) != 0) {
      readArguments(block);
    }
    for (int left = in.fitting(flagged >>> 1); left > 0; left--) {
      readOp(block);
    }
  }

  private void readArguments(Block block) {
    for (int left = in.count(); left > 0; left--) {
      long flagged = tables.version < Wire.OPTIONAL_LOCATIONS ? in.number() << 1 | 1 : in.number();
      define(
          block.addArgument(
              entries.type(in, flagged >>> 1),
              (flagged & 1) != 0
                  ? entries.location(in, in.number())
                  : tables.context.unknownLocation()));
    }
    if (tables.version >= Wire.USE_ORDERS && in.next() != 0) {
      values.order(UseOrder.read(in, block.argumentCount()), block.arguments());
    }
  }
}
