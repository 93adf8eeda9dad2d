package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Builds the spirv ops for one other op. They stay only if the rule ends well and the target allows
 * them all. Ops are named without their dialect.
 */
final class SpirvBuilder extends Rewriter {
  private final SpirvConversion conversion;
  private final ConversionRewriter outer;
  private final List<Operation> made = new ArrayList<>();

  SpirvBuilder(SpirvConversion conversion, ConversionRewriter outer, Operation op) {
    super(op.context());
    this.conversion = conversion;
    this.outer = outer;
    insertBefore(op).locateAt(op);
  }

  @Override
  protected void inserted(Operation op) {
    made.add(op);
  }

  /** Throws unless the target allows all that was built. */
  void verifyAllowed() {
    for (int i = 0; i < made.size(); i++) {
      if (!made.get(i).isErased() && !target().allows(made.get(i))) {
        throw new Unsupported("the target does not allow '" + made.get(i).opName() + "' here");
      }
    }
  }

  /** Erases all that was built. */
  void discard() {
    made.reversed().stream().filter(op -> !op.isErased()).forEach(Operation::erase);
  }

  SpirvTypeConverter types() {
    return conversion.types();
  }

  TargetEnvironment target() {
    return types().target();
  }

  Globals globals(Operation inside) {
    return conversion.globals(inside);
  }

  /** The value that stands for one of the op's. */
  Value in(Value value) {
    type(value.type());
    return outer.converted(value);
  }

  List<Value> in(List<Value> values) {
    return outer.converted(values);
  }

  Type type(Type type) {
    Type converted = types().convert(type);
    if (converted == null) {
      throw new Unsupported("the target has no type for " + type);
    }
    return converted;
  }

  /** The converted type of the op's first result. */
  Type resultType(Operation op) {
    return type(op.resultAt(0).type());
  }

  OpState start(String name) {
    return new OpState(conversion.definition(context(), name), location());
  }

  Value value(OpState state) {
    return create(state).resultAt(0);
  }

  Value op(String name, Type type, Value... operands) {
    OpState state = start(name);
    for (Value operand : operands) {
      state.addOperand(operand);
    }
    return value(state.addResult(type));
  }

  /** An op whose result has the type of its first operand. */
  Value same(String name, Value... operands) {
    return op(name, operands[0].type(), operands);
  }

  Value folded(String name, Value... operands) {
    return fold(same(name, operands));
  }

  /** An op that gives a boolean for each lane of its first operand. */
  Value test(String name, Value... operands) {
    return op(name, operands[0].type().withElementType(context().i1()), operands);
  }

  /** An op of the target's extended set, by its names in GLSL's and in OpenCL's. */
  Value extended(String gl, String cl, Value... operands) {
    return same(isShader() ? "GL." + gl : "CL." + cl, operands);
  }

  boolean isShader() {
    return target().allows(Capability.SHADER);
  }

  Value select(Value condition, Value ifTrue, Value ifFalse) {
    return op("Select", ifTrue.type(), condition, ifTrue, ifFalse);
  }

  /** Converts an integer to another width, unless it has it. */
  Value resize(Value value, Type type, boolean signed) {
    return value.type() == type ? value : op(signed ? "SConvert" : "UConvert", type, value);
  }

  Value constant(Type type, Attribute value) {
    return value(start("Constant").setAttribute("value", value).addResult(type));
  }

  /** A number in each lane of a type. */
  Value constant(Type type, long number) {
    return type.elementOrSelf() instanceof FloatType
        ? real(type, (double) number)
        : splat(type, IntegerAttr.get(type.elementOrSelf(), number));
  }

  Value real(Type type, double number) {
    return splat(type, FloatAttr.get(type.elementOrSelf(), number));
  }

  Value i32(long number) {
    return constant(context().i32(), number);
  }

  private Value splat(Type type, Attribute lane) {
    return constant(
        type, type instanceof VectorType vector ? DenseElementsAttr.splat(vector, lane) : lane);
  }

  /** A lane of a vector. A scalar is its own only lane. */
  Value lane(Value vector, long index) {
    return vector.type() instanceof VectorType ? member(vector, index) : vector;
  }

  List<Value> lanes(Value vector) {
    return vector.type() instanceof VectorType type
        ? LongStream.range(0, type.size(0)).mapToObj(i -> member(vector, i)).toList()
        : List.of(vector);
  }

  Value member(Value composite, long index) {
    return value(
        start("CompositeExtract")
            .addOperand(composite)
            .setAttribute("indices", literals(index))
            .addResult(SpirvType.member(composite.type(), (int) index)));
  }

  Value withMember(Value composite, long index, Value member) {
    return value(
        start("CompositeInsert")
            .addOperand(member)
            .addOperand(composite)
            .setAttribute("indices", literals(index))
            .addResult(composite.type()));
  }

  /** A composite of these members, or the only one if the type is a scalar. */
  Value construct(Type type, List<Value> members) {
    return SpirvType.isScalar(type)
        ? members.getFirst()
        : value(start("CompositeConstruct").addOperands(members).addResult(type));
  }

  Value broadcast(Type type, Value lane) {
    return construct(
        type,
        Collections.nCopies(type instanceof VectorType vector ? (int) vector.size(0) : 1, lane));
  }

  ArrayAttr literals(long... numbers) {
    return ArrayAttr.get(
        context(),
        Arrays.stream(numbers)
            .mapToObj(number -> IntegerAttr.get(context().i32(), number))
            .toList());
  }

  Value variable(Type pointer) {
    return value(
        start("Variable")
            .addOptionalOperand(null)
            .setProperty("storage_class", StorageClass.FUNCTION)
            .addResult(pointer));
  }

  Value variableFor(Type type) {
    return variable(SpirvPointerType.get(type, StorageClass.FUNCTION));
  }

  Value load(Value pointer) {
    return op("Load", SpirvPointerType.of(pointer).pointee(), pointer);
  }

  Operation store(Value pointer, Value value) {
    return create(start("Store").addOperand(pointer).addOperand(value));
  }

  void branch(Block to, List<Value> arguments) {
    create(start("Branch").addOperands(arguments).addSuccessor(to));
  }

  Operation branch(
      Value condition,
      Block ifTrue,
      List<Value> trueArguments,
      Block ifFalse,
      List<Value> falseArguments) {
    return create(
        start("BranchConditional")
            .addOperand(condition)
            .addOperands(trueArguments)
            .addOperands(falseArguments)
            .addSuccessor(ifTrue)
            .addSuccessor(ifFalse));
  }

  /**
   * An integer, sign-extended if it is held in a wider one. Arithmetic leaves the upper bits of
   * such a value as they fall; only constants and the arguments of functions are known to be
   * extended.
   */
  Value signed(Value value) {
    boolean isExtended =
        value.constant() != null
            || in(value).constant() != null
            || (value instanceof BlockArgument
                && value.parentBlock().isEntry()
                && requireNonNull(value.parentBlock().parentOp()).has(FunctionLike.class));
    return isExtended ? in(value) : signExtend(in(value), widthOf(value));
  }

  /** An integer, zero-extended if it is held in a wider one. */
  Value unsigned(Value value) {
    return mask(in(value), widthOf(value));
  }

  /** How many bits of the converted value count. */
  int widthOf(Value value) {
    return value.type().elementOrSelf() instanceof IndexType
        ? types().indexType().bitWidth()
        : value.type().elementOrSelf().bitWidth();
  }

  private static int storedWidth(Value value) {
    if (value.type().elementOrSelf() instanceof SpirvType) {
      throw new Unsupported("the target cannot compute with " + value.type());
    }
    return value.type().elementOrSelf().bitWidth();
  }

  Value signExtend(Value value, int bits) {
    int spare = storedWidth(value) - bits;
    if (spare <= 0) {
      return value;
    }
    Value shift = constant(value.type(), spare);
    return same("ShiftRightArithmetic", same("ShiftLeftLogical", value, shift), shift);
  }

  Value mask(Value value, int bits) {
    return bits < storedWidth(value)
        ? same("BitwiseAnd", value, constant(value.type(), (1L << bits) - 1))
        : value;
  }
}
