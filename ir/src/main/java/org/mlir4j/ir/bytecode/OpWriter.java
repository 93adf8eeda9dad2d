package org.mlir4j.ir.bytecode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.location.UnknownLocation;

/** Records ops, blocks and regions on a tape, on one thread. */
final class OpWriter {
  final Tape tape = new Tape();
  private final int version;
  private final Numbering numbering;

  /** A block whose ops others record. */
  private final @Nullable Block skipped;

  /**
   * The values that operands can name, those of the nearest isolated op starting at {@link
   * #origin}.
   */
  private Value[] visible = new Value[64];

  private int origin;
  private int end;
  private int depth;
  private @Nullable SourceFile file;
  private @Nullable StringAttr fileName;
  private int line = 1;

  OpWriter(int version, boolean exclusive, @Nullable Block skipped) {
    this.version = version;
    this.skipped = skipped;
    numbering = new Numbering(exclusive);
  }

  /** Records an op that uses nothing from outside itself. */
  void writeClosed(Operation root) {
    int position = 0;
    for (Operation op = skipped == null ? root : null; op != null; op = Walk.next(op, root)) {
      numbering.set(op, position++);
    }
    write(root);
  }

  private void write(Operation op) {
    OpDefinition definition = op.definition();
    DictionaryAttr attributes =
        version < Wire.PROPERTIES
            ? merged(op)
            : op.hasDiscardableAttributes() ? op.discardableAttributes() : null;
    boolean properties =
        version >= Wire.PROPERTIES
            && (definition.defaultProperties().length > 0 || op.opaqueProperties() != null);
    int results = op.resultCount();
    int operands = op.operandCount();
    int successors = op.successorCount();
    boolean reordered = false;
    for (int i = 0; i < results && depth > 0 && version >= Wire.USE_ORDERS; i++) {
      reordered |= !UseOrder.isUsual(op.resultAt(i), numbering);
    }
    tape.refer(definition);
    tape.put(
        (attributes != null ? Wire.HAS_ATTRIBUTES : 0)
            | (properties ? Wire.HAS_PROPERTIES : 0)
            | (results > 0 ? Wire.HAS_RESULTS : 0)
            | (operands > 0 ? Wire.HAS_OPERANDS : 0)
            | (successors > 0 ? Wire.HAS_SUCCESSORS : 0)
            | (reordered ? Wire.HAS_USE_ORDERS : 0)
            | (op.regionCount() > 0 ? Wire.HAS_REGIONS : 0));
    writeLocation(op.location());
    if (attributes != null) {
      tape.refer(attributes);
    }
    if (properties) {
      tape.refer(op);
    }
    writeCount(results);
    for (int i = 0; i < results; i++) {
      tape.refer(op.resultAt(i).type());
    }
    writeCount(operands);
    for (int i = 0; i < operands; i++) {
      writeOperand(op, op.operandAt(i));
    }
    writeCount(successors);
    for (int i = 0; i < successors; i++) {
      if (depth == 0
          || !op.successorAt(i).isAttached()
          || op.successorAt(i).parentRegion() != op.parentRegion()) {
        throw op.error("it jumps out of the region that is written");
      }
      tape.number(op.successorAt(i).index());
    }
    if (reordered) {
      writeOrders(op.allResults());
    }
    if (op.regionCount() > 0) {
      writeRegions(op);
    }
  }

  private void writeCount(int count) {
    if (count > 0) {
      tape.number(count);
    }
  }

  /** Early versions keep properties among the attributes. */
  private @Nullable DictionaryAttr merged(Operation op) {
    if (op.opaqueProperties() != null) {
      throw op.error("bytecode version %s cannot hold the properties of an unknown op", version);
    }
    List<NamedAttribute> all = op.allAttributes();
    for (PropertyField property : op.definition().properties()) {
      if (property.isInline()) {
        all.removeIf(entry ->
            entry.name() == property.nameAttr() && entry.value().equals(property.byDefault()));
      }
    }
    return all.isEmpty() ? null : DictionaryAttr.get(op.context(), all);
  }

  private void writeOperand(Operation op, Value value) {
    int number = numbering.of(value);
    if (number < origin || number >= end || visible[number] != value) {
      throw op.error("it uses a value from outside the isolated op, or the op that is written");
    }
    tape.number(number - origin);
  }

  private void writeLocation(Location location) {
    if (!(location instanceof FileLocation place)) {
      tape.refer(location);
      return;
    }
    SourceFile source = place.origin();
    if (source != null) {
      if (source != file) {
        file = source;
        fileName = place.fileNameAttr();
      }
      line = source.lineNear(place.offset(), line);
      tape.point(requireNonNull(fileName), line, source.columnIn(place.offset(), line));
    } else if (place.isPoint() && (place.line() | place.column()) >>> 31 == 0) {
      tape.point(place.fileNameAttr(), (int) place.line(), (int) place.column());
    } else {
      tape.refer(location);
    }
  }

  private List<Integer> reordered(List<Value> values) {
    List<Integer> found = new ArrayList<>(0);
    for (int i = 0; i < values.size(); i++) {
      if (!UseOrder.isUsual(values.get(i), numbering)) {
        found.add(i);
      }
    }
    return found;
  }

  private void writeOrders(List<Value> values) {
    List<Integer> positions = reordered(values);
    if (values.size() > 1) {
      tape.number(positions.size());
    }
    for (int position : positions) {
      if (values.size() > 1) {
        tape.number(position);
      }
      UseOrder.write(values.get(position), numbering, tape);
    }
  }

  private void writeRegions(Operation op) {
    if (Nesting.exceedsLimit(depth + 1)) {
      throw op.error("regions nest deeper than the limit of %s", Nesting.LIMIT);
    }
    if (Nesting.needsLargeStack(depth)) {
      Nesting.runOnLargeStack(() -> writeRegions(op));
      return;
    }
    boolean isolated = depth == 0 || op.definition().isIsolated();
    boolean sectioned = isolated && version >= Wire.ISOLATED_SECTIONS;
    int outer = origin;
    origin = isolated ? end : origin;
    tape.number(2 * op.regionCount() + (isolated ? 1 : 0));
    if (sectioned) {
      tape.open();
    }
    depth++;
    for (int i = 0; i < op.regionCount(); i++) {
      writeRegion(op.regionAt(i));
    }
    depth--;
    if (sectioned) {
      tape.close();
    }
    origin = outer;
  }

  private void writeRegion(Region region) {
    tape.number(region.blockCount());
    int start = end;
    for (Block block = region.firstBlock(); block != null; block = block.nextBlock()) {
      for (int i = 0; i < block.argumentCount(); i++) {
        reveal(block.argument(i));
      }
      for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
        for (int i = 0, count = op.resultCount(); i < count; i++) {
          reveal(op.resultAt(i));
        }
      }
    }
    if (!region.isEmpty()) {
      tape.number(end - start);
    }
    for (Block block = region.firstBlock(); block != null; block = block.nextBlock()) {
      writeBlock(block);
    }
    end = start;
  }

  private void reveal(Value value) {
    if (end == visible.length) {
      visible = Arrays.copyOf(visible, 2 * end);
    }
    numbering.set(value, end);
    visible[end++] = value;
  }

  private void writeBlock(Block block) {
    int count = 0;
    for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
      count++;
    }
    tape.number(2 * count + (block.argumentCount() > 0 ? 1 : 0));
    if (block.argumentCount() > 0) {
      writeArguments(block);
    }
    for (Operation op = block == skipped ? null : block.firstOp(); op != null; op = op.nextOp()) {
      write(op);
    }
  }

  private void writeArguments(Block block) {
    tape.number(block.argumentCount());
    for (int i = 0; i < block.argumentCount(); i++) {
      BlockArgument argument = block.argument(i);
      boolean located =
          version < Wire.OPTIONAL_LOCATIONS || !(argument.location() instanceof UnknownLocation);
      if (version < Wire.OPTIONAL_LOCATIONS) {
        tape.refer(argument.type());
      } else {
        tape.refer(argument.type(), located);
      }
      if (located) {
        writeLocation(argument.location());
      }
    }
    if (version >= Wire.USE_ORDERS) {
      boolean any = !reordered(block.arguments()).isEmpty();
      tape.put(any ? Wire.HAS_USE_ORDERS : 0);
      if (any) {
        writeOrders(block.arguments());
      }
    }
  }
}
