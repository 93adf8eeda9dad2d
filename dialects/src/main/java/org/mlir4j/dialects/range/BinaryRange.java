package org.mlir4j.dialects.range;

import java.util.Set;
import java.util.function.Function;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.AndIOp;
import org.mlir4j.dialects.arith.CeilDivSIOp;
import org.mlir4j.dialects.arith.CeilDivUIOp;
import org.mlir4j.dialects.arith.DivSIOp;
import org.mlir4j.dialects.arith.DivUIOp;
import org.mlir4j.dialects.arith.FloorDivSIOp;
import org.mlir4j.dialects.arith.IntegerOverflow;
import org.mlir4j.dialects.arith.MaxSIOp;
import org.mlir4j.dialects.arith.MaxUIOp;
import org.mlir4j.dialects.arith.MinSIOp;
import org.mlir4j.dialects.arith.MinUIOp;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.dialects.arith.OrIOp;
import org.mlir4j.dialects.arith.OverflowingOp;
import org.mlir4j.dialects.arith.RemSIOp;
import org.mlir4j.dialects.arith.RemUIOp;
import org.mlir4j.dialects.arith.ShLIOp;
import org.mlir4j.dialects.arith.ShRSIOp;
import org.mlir4j.dialects.arith.ShRUIOp;
import org.mlir4j.dialects.arith.SubIOp;
import org.mlir4j.dialects.arith.XOrIOp;
import org.mlir4j.dialects.index.AddOp;
import org.mlir4j.dialects.index.AndOp;
import org.mlir4j.dialects.index.CeilDivSOp;
import org.mlir4j.dialects.index.CeilDivUOp;
import org.mlir4j.dialects.index.DivSOp;
import org.mlir4j.dialects.index.DivUOp;
import org.mlir4j.dialects.index.FloorDivSOp;
import org.mlir4j.dialects.index.IndexBinaryOp;
import org.mlir4j.dialects.index.MaxSOp;
import org.mlir4j.dialects.index.MaxUOp;
import org.mlir4j.dialects.index.MinSOp;
import org.mlir4j.dialects.index.MinUOp;
import org.mlir4j.dialects.index.MulOp;
import org.mlir4j.dialects.index.OrOp;
import org.mlir4j.dialects.index.RemSOp;
import org.mlir4j.dialects.index.RemUOp;
import org.mlir4j.dialects.index.ShlOp;
import org.mlir4j.dialects.index.ShrSOp;
import org.mlir4j.dialects.index.ShrUOp;
import org.mlir4j.dialects.index.SubOp;
import org.mlir4j.dialects.index.XOrOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.rewrite.range.RangeArithmetic;
import org.mlir4j.schema.Attach;

/** The binary ops of arith and index, by the one table of range arithmetic. */
@Attach({
  AddIOp.class,
  SubIOp.class,
  MulIOp.class,
  ShLIOp.class,
  ShRSIOp.class,
  ShRUIOp.class,
  DivSIOp.class,
  DivUIOp.class,
  CeilDivSIOp.class,
  CeilDivUIOp.class,
  FloorDivSIOp.class,
  RemSIOp.class,
  RemUIOp.class,
  MinSIOp.class,
  MinUIOp.class,
  MaxSIOp.class,
  MaxUIOp.class,
  AndIOp.class,
  OrIOp.class,
  XOrIOp.class,
  AddOp.class,
  SubOp.class,
  MulOp.class,
  ShlOp.class,
  ShrSOp.class,
  ShrUOp.class,
  DivSOp.class,
  DivUOp.class,
  CeilDivSOp.class,
  CeilDivUOp.class,
  FloorDivSOp.class,
  RemSOp.class,
  RemUOp.class,
  MinSOp.class,
  MinUOp.class,
  MaxSOp.class,
  MaxUOp.class,
  AndOp.class,
  OrOp.class,
  XOrOp.class
})
public record BinaryRange(Operation op) implements InfersRange {
  @Override
  public IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    IntegerRange a = operands.apply(op.operandAt(0));
    IntegerRange b = operands.apply(op.operandAt(1));
    if (op instanceof OverflowingOp flagged) {
      Set<IntegerOverflow> flags = flagged.overflowFlags();
      return rule()
          .apply(a, b, flags.contains(IntegerOverflow.NSW), flags.contains(IntegerOverflow.NUW));
    }
    return op instanceof IndexBinaryOp ? onEitherTarget(rule(), a, b) : rule().apply(a, b);
  }

  /** The index dialect does not say whether an index has 32 bits or 64. */
  private static IntegerRange onEitherTarget(RangeArithmetic rule, IntegerRange a, IntegerRange b) {
    IntegerRange wide = rule.apply(a, b);
    IntegerRange narrow = rule.apply(a.resize(Integer.SIZE, true), b.resize(Integer.SIZE, true));
    return wide.resize(Integer.SIZE, true).contains(narrow)
        ? wide
        : wide.union(narrow.resize(Long.SIZE, true)).union(narrow.resize(Long.SIZE, false));
  }

  private RangeArithmetic rule() {
    return switch (op.opName()) {
      case "arith.addi", "index.add" -> RangeArithmetic.ADD;
      case "arith.subi", "index.sub" -> RangeArithmetic.SUB;
      case "arith.muli", "index.mul" -> RangeArithmetic.MUL;
      case "arith.shli", "index.shl" -> RangeArithmetic.SHIFT_LEFT;
      case "arith.shrsi", "index.shrs" -> RangeArithmetic.SHIFT_RIGHT_SIGNED;
      case "arith.shrui", "index.shru" -> RangeArithmetic.SHIFT_RIGHT_UNSIGNED;
      case "arith.divsi", "index.divs" -> RangeArithmetic.DIVIDE_SIGNED;
      case "arith.divui", "index.divu" -> RangeArithmetic.DIVIDE_UNSIGNED;
      case "arith.ceildivsi", "index.ceildivs" -> RangeArithmetic.CEIL_DIVIDE_SIGNED;
      case "arith.ceildivui", "index.ceildivu" -> RangeArithmetic.CEIL_DIVIDE_UNSIGNED;
      case "arith.floordivsi", "index.floordivs" -> RangeArithmetic.FLOOR_DIVIDE;
      case "arith.remsi", "index.rems" -> RangeArithmetic.REMAINDER_SIGNED;
      case "arith.remui", "index.remu" -> RangeArithmetic.REMAINDER_UNSIGNED;
      case "arith.minsi", "index.mins" -> RangeArithmetic.MIN_SIGNED;
      case "arith.minui", "index.minu" -> RangeArithmetic.MIN_UNSIGNED;
      case "arith.maxsi", "index.maxs" -> RangeArithmetic.MAX_SIGNED;
      case "arith.maxui", "index.maxu" -> RangeArithmetic.MAX_UNSIGNED;
      case "arith.andi", "index.and" -> RangeArithmetic.AND;
      case "arith.ori", "index.or" -> RangeArithmetic.OR;
      case "arith.xori", "index.xor" -> RangeArithmetic.XOR;
      default -> throw new IllegalArgumentException(op.opName());
    };
  }
}
