package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/** Names SSA values for printing: {@code %0}, {@code %arg0}, or the label that an op asks for. */
final class ValueNames {
  // A value's code is one of these kinds in its low bits, and a number above them.
  private static final int NUMBER = 0;
  private static final int ARGUMENT = 1;
  private static final int LABEL = 2;

  /** A result that shares the name of an earlier one, whose index is the number. */
  private static final int MEMBER = 3;

  private static final int KIND_BITS = 2;

  private final boolean generic;

  /** Null when the codes are kept in the values' slots. */
  private final @Nullable IdentityHashMap<Value, Integer> codes;

  private final Labels labels;

  /** A stack of the ops with regions whose insides are not named yet. */
  private final List<Operation> holders = new ArrayList<>();

  private int nextNumber;
  private int nextArgument;

  ValueNames(PrintOptions options) {
    generic = options.generic;
    codes = options.exclusive ? null : new IdentityHashMap<>();
    labels = new Labels();
  }

  /** Names for one thread, which carry on from these. */
  ValueNames(ValueNames outer) {
    generic = outer.generic;
    codes = outer.codes == null ? null : new IdentityHashMap<>(outer.codes);
    labels = new Labels(outer.labels);
    nextNumber = outer.nextNumber;
    nextArgument = outer.nextArgument;
  }

  /** Names what is inside an op. In custom form, regions that cannot see each other reuse names. */
  void nameInside(Operation op, int depth) {
    if (Nesting.needsLargeStack(depth)) {
      Nesting.runOnLargeStack(() -> nameInside(op, depth));
      return;
    }
    if (Nesting.exceedsLimit(depth)) {
      throw op.error("regions nest deeper than the limit of %s", Nesting.LIMIT);
    }
    for (int i = op.regionCount() - 1; i >= 0; i--) {
      int number = nextNumber;
      int argument = nextArgument;
      int suffixCount = labels.suffixCount();
      int labelCount = labels.count();
      int outerHolders = holders.size();
      nameRegion(op.regionAt(i));
      int ownLabelsEnd = labels.count();
      while (holders.size() > outerHolders) {
        nameInside(holders.removeLast(), depth + 1);
      }
      if (!generic) {
        nextNumber = number;
        nextArgument = argument;
        labels.release(labelCount, ownLabelsEnd, suffixCount);
      }
    }
  }

  /** Names a region's own values. */
  void nameRegion(Region region) {
    for (Block block = region.firstBlock(); block != null; block = block.nextBlock()) {
      for (int i = 0; i < block.argumentCount(); i++) {
        int label = generic ? -1 : labels.add(region.owner().argumentLabel(block.argument(i)));
        set(
            block.argument(i),
            label >= 0
                ? code(LABEL, label)
                : block.isEntry() ? code(ARGUMENT, nextArgument++) : code(NUMBER, nextNumber++));
      }
      for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
        nameResults(op);
        if (op.regionCount() > 0) {
          holders.add(op);
        }
      }
    }
  }

  void nameResults(Operation op) {
    int leader = 0;
    for (int i = 0, count = op.resultCount(); i < count; i++) {
      int label = generic ? -1 : labels.forResult(op, i);
      leader = label >= 0 ? i : leader;
      set(
          op.resultAt(i),
          label >= 0
              ? code(LABEL, label)
              : i == 0 ? code(NUMBER, nextNumber++) : code(MEMBER, leader));
    }
  }

  private static int code(int kind, int number) {
    return number << KIND_BITS | kind;
  }

  private void set(Value value, int code) {
    if (codes == null) {
      value.setSlot(code);
    } else {
      codes.put(value, code);
    }
  }

  private int get(Value value) {
    return codes == null ? value.slot() : codes.getOrDefault(value, -1);
  }

  private boolean isMember(Operation op, int index) {
    return index < op.resultCount()
        && get(op.resultAt(index)) >= 0
        && get(op.resultAt(index)) % (1 << KIND_BITS) == MEMBER;
  }

  void printUse(Output out, Value value) {
    int code = get(value);
    if (value instanceof OpResult result && result.owner().resultCount() > 1) {
      boolean member = isMember(result.owner(), result.index());
      if (member || isMember(result.owner(), result.index() + 1)) {
        int leader = member ? code >> KIND_BITS : result.index();
        printName(out, get(result.owner().resultAt(leader)));
        out.put('#');
        out.putDecimal(result.index() - leader);
        return;
      }
    }
    printName(out, code);
  }

  /** Writes what stands before an op's equals sign. */
  void printResults(Output out, Operation op) {
    for (int first = 0, end = 1; first < op.resultCount(); first = end++) {
      while (isMember(op, end)) {
        end++;
      }
      if (first > 0) {
        out.put(", ");
      }
      printName(out, get(op.resultAt(first)));
      if (end - first > 1) {
        out.put(':');
        out.putDecimal(end - first);
      }
    }
  }

  private void printName(Output out, int code) {
    int kind = code & ((1 << KIND_BITS) - 1);
    out.put('%');
    if (code < 0) {
      out.put("<unknown>");
    } else if (kind == LABEL) {
      labels.print(out, code >> KIND_BITS);
    } else {
      if (kind == ARGUMENT) {
        out.put("arg");
      }
      out.putDecimal(code >> KIND_BITS);
    }
  }
}
