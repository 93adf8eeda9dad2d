package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.support.Exotic;
import org.mlir4j.jvm.value.Arrangement;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.AddressOfOp;
import org.mlir4j.llvm.BlockAddressOp;
import org.mlir4j.llvm.ConstantOp;
import org.mlir4j.llvm.ExtractValueOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.InsertElementOp;
import org.mlir4j.llvm.InsertValueOp;
import org.mlir4j.llvm.attribute.UndefAttr;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.type.LlvmType;

/**
 * Works out llvm constants and initializers while compiling, as the bytes that they have in memory.
 */
final class LlvmConstants {
  private final Compilation compilation;
  private final Natives natives;

  LlvmConstants(Compilation compilation, Natives natives) {
    this.compilation = compilation;
    this.natives = natives;
  }

  /** The parts of a constant op's result. */
  List<Expr> parts(Operation op) {
    Value result = op.resultAt(0);
    if (op instanceof ConstantOp) {
      return parts(op, result.type(), requireNonNull(result.constant()));
    }
    return op instanceof AddressOfOp || op instanceof BlockAddressOp
        ? List.of(Literal.of(integer(result)))
        : Carriers.zero(result.type(), Backing.TYPED);
  }

  private List<Expr> parts(Operation op, Type type, Attribute value) {
    if (Scalar.holds(type)) {
      return List.of(Scalar.of(type).constant(bits(type, value)));
    }
    if (type instanceof VectorType vector && !Vectors.isSpread(vector)) {
      return List.of(
          compilation.array(
              List.of(op, value),
              () -> Arrangement.of(vector, Cells.ofLanes(vector), dense(value))));
    }
    if (value instanceof ZeroAttr || value instanceof UndefAttr) {
      return Carriers.zero(type, Backing.TYPED);
    }
    List<Type> members =
        type instanceof VectorType vector
            ? Collections.nCopies((int) vector.elementCount(), vector.elementType())
            : Carriers.members(type);
    return IntStream.range(0, members.size())
        .boxed()
        .flatMap(i -> parts(op, members.get(i), member(value, i, members.size())).stream())
        .toList();
  }

  private static DenseElementsAttr dense(Attribute value) {
    if (value instanceof DenseResourceAttr held) {
      return held.toDense();
    }
    if (value instanceof DenseElementsAttr dense) {
      return dense;
    }
    throw MlirException.of("the constant %s cannot run on the JVM", value);
  }

  /** One of the equal shares of a list, a string or dense elements. */
  private static Attribute member(Attribute whole, long index, long count) {
    if (whole instanceof ArrayAttr list) {
      return list.elements().get((int) index);
    }
    if (whole instanceof StringAttr text) {
      return IntegerAttr.get(text.context().integer(Byte.SIZE), text.bytes()[(int) index]);
    }
    DenseElementsAttr dense = dense(whole);
    long share = dense.elementCount() / count;
    int size = (int) share * DenseElementsAttr.elementBytes(dense.elementType());
    return DenseElementsAttr.ofBytes(
        RankedTensorType.get(dense.elementType(), share),
        dense.isSplat() ? dense.bytes() : dense.bytes().slice((int) index * size, size));
  }

  private static WideInt bits(Type type, Attribute value) {
    WideInt bits =
        value instanceof FloatAttr real
            ? real.value().bits()
            : value instanceof IntegerAttr integer ? integer.value() : dense(value).integerAt(0);
    return bits.resize(Scalar.of(type).width(), bits.width() > 1);
  }

  /** Writes the constant that an attribute gives into zeros. */
  void write(MemorySegment memory, Type type, Attribute value) {
    if (value instanceof ZeroAttr
        || value instanceof UndefAttr
        || (value.isZero() && !(value instanceof FloatAttr))) {
      return;
    }
    if (Scalar.holds(type)) {
      put(memory, bits(type, value));
    } else if (value instanceof StringAttr text) {
      memory.copyFrom(MemorySegment.ofArray(text.bytes()));
    } else if (value instanceof ElementsAttr
        && dense(value).bytes().remaining() == natives.layout().stride(type)) {
      memory.copyFrom(MemorySegment.ofBuffer(dense(value).bytes()));
    } else {
      long count =
          type instanceof VectorType vector ? vector.elementCount() : LlvmType.memberCount(type);
      for (long i = 0; i < count; i++) {
        write(
            slot(memory, type, i),
            type instanceof VectorType ? type.elementOrSelf() : LlvmType.memberAt(type, i),
            member(value, i, count));
      }
    }
  }

  private MemorySegment slot(MemorySegment memory, Type aggregate, long index) {
    if (aggregate instanceof VectorType vector
        && Scalar.of(vector.elementType()).width() % Byte.SIZE != 0) {
      throw MlirException.of("a global of type %s cannot run on the JVM", aggregate);
    }
    return memory.asSlice(Place.offsetOf(natives.layout(), aggregate, index));
  }

  private static void put(MemorySegment memory, WideInt bits) {
    Exotic.put(memory, 0, bits);
  }

  /** Writes a value of an initializer. */
  void write(MemorySegment memory, Value value) {
    Deque<Operation> insertions = new ArrayDeque<>();
    Operation source = requireNonNull(value.definingOp());
    for (;
        source instanceof InsertValueOp || source instanceof InsertElementOp;
        source = requireNonNull(source.operandAt(0).definingOp())) {
      insertions.push(source);
    }
    if (source.has(ConstantLike.class)
        && !(source instanceof AddressOfOp || source instanceof BlockAddressOp)) {
      memory.asSlice(0, natives.layout().size(value.type())).fill((byte) 0);
      if (source instanceof ConstantOp) {
        write(memory, value.type(), requireNonNull(source.resultAt(0).constant()));
      }
    } else {
      put(memory, evaluate(source.resultAt(0)));
    }
    for (Operation insertion : insertions) {
      MemorySegment place = memory;
      Type type = value.type();
      for (long index :
          insertion instanceof InsertValueOp member
              ? member.position()
              : new long[] {integer(insertion.operandAt(2))}) {
        place = slot(place, type, index);
        type = type instanceof VectorType ? type : LlvmType.memberAt(type, index);
      }
      write(place, insertion.operandAt(1));
    }
  }

  long integer(Value value) {
    return evaluate(value).longValue();
  }

  /** A scalar that is computed from constants and addresses. */
  private WideInt evaluate(Value value) {
    Operation op = requireNonNull(value.definingOp());
    if (!Scalar.holds(value.type())) {
      throw op.error("it cannot run on the JVM in an initializer");
    }
    int width = Scalar.of(value.type()).width();
    IntFunction<WideInt> operand = i -> evaluate(op.operandAt(i));
    return switch (op.opName()) {
      case "llvm.mlir.constant" -> bits(value.type(), requireNonNull(value.constant()));
      case "llvm.mlir.zero", "llvm.mlir.undef", "llvm.mlir.poison" -> WideInt.zero(width);
      case "llvm.mlir.addressof" ->
          WideInt.of(
              width,
              natives.globals().address(compilation.resolve(op, ((AddressOfOp) op).symbol())));
      case "llvm.blockaddress" ->
          WideInt.of(width, LlvmControl.blockAddress(((BlockAddressOp) op).block().tag()));
      case "llvm.getelementptr" -> WideInt.of(width, offset((GEPOp) op));
      case "llvm.ptrtoint",
          "llvm.inttoptr",
          "llvm.trunc",
          "llvm.zext",
          "llvm.bitcast",
          "llvm.addrspacecast" ->
          operand.apply(0).resize(width, false);
      case "llvm.sext" -> operand.apply(0).resize(width, true);
      case "llvm.add" -> operand.apply(0).add(operand.apply(1));
      case "llvm.sub" -> operand.apply(0).sub(operand.apply(1));
      case "llvm.mul" -> operand.apply(0).mul(operand.apply(1));
      case "llvm.and" -> operand.apply(0).and(operand.apply(1));
      case "llvm.or" -> operand.apply(0).or(operand.apply(1));
      case "llvm.sdiv" -> quotient(op, operand.apply(0), operand.apply(1));
      case "llvm.icmp" ->
          WideInt.of(
              1,
              CmpIPredicate.valueOf(((ICmpOp) op).predicate().name())
                      .holds(operand.apply(0), operand.apply(1))
                  ? 1
                  : 0);
      case "llvm.select" -> operand.apply(operand.apply(0).isZero() ? 2 : 1);
      case "llvm.extractvalue" -> evaluate(inserted((ExtractValueOp) op));
      case "llvm.xor" -> operand.apply(0).xor(operand.apply(1));
      default -> throw op.error("it cannot run on the JVM in an initializer");
    };
  }

  /** Arithmetic on literals gives a literal. */
  private long offset(GEPOp op) {
    List<Expr> operands =
        op.allOperands().stream()
            .map(operand -> Scalar.of(operand.type()).constant(evaluate(operand)))
            .toList();
    return ((Literal) LlvmMemory.address(natives.layout(), op, operands)).value().longValue();
  }

  private static WideInt quotient(Operation op, WideInt dividend, WideInt divisor) {
    if (divisor.isZero()) {
      throw op.error("it divides by zero");
    }
    return dividend.divideSigned(divisor);
  }

  /** The value that was put where an op takes one out. */
  private static Value inserted(ExtractValueOp op) {
    for (Value whole = op.operandAt(0);
        whole.definingOp() instanceof InsertValueOp insertion;
        whole = insertion.operandAt(0)) {
      if (Arrays.equals(insertion.position(), op.position())) {
        return insertion.operandAt(1);
      }
    }
    throw op.error("it cannot run on the JVM in an initializer");
  }
}
