package org.mlir4j.gpu.spirv.binary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.Specializable;
import org.mlir4j.gpu.spirv.op.Specialization;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TensorArmType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.DialectShape;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;

/** Reads the instructions that declare constants, specialization constants and global variables. */
final class ConstantReader {
  /** A constant. One that is replicated has the value of a member. */
  record Constant(Attribute value, Type type, boolean isReplicated) implements Ids.Floating {
    @Override
    public Value make(Builder builder) {
      return isReplicated
          ? Spirv.extConstantCompositeReplicate(builder, type, value)
          : Spirv.constant(builder, type, value);
    }
  }

  private record Named(SymbolRefAttr name, Type type, boolean isVariable) implements Ids.Floating {
    @Override
    public Value make(Builder builder) {
      return isVariable
          ? Spirv.mlirAddressof(builder, type, name)
          : Spirv.mlirReferenceof(builder, type, name);
    }
  }

  private final Context context;
  private final Cursor in;
  private final Ids ids;
  private final InstructionReader instructions;
  private final Builder module;
  private final Map<Integer, Named> promoted = new HashMap<>();

  ConstantReader(Cursor in, Ids ids, InstructionReader instructions, Builder module) {
    context = in.context();
    this.in = in;
    this.ids = ids;
    this.instructions = instructions;
    this.module = module;
  }

  /** The value of a constant that counts something. */
  static int count(Ids ids, int id) {
    if (ids.find(id) instanceof Constant constant
        && constant.value instanceof IntegerAttr integer
        && integer.value().activeBits() < Integer.SIZE) {
      return (int) integer.value().unsignedLongValue();
    }
    throw MlirException.of("id %s is not an integer constant below 2^31", id);
  }

  /** Reads the current instruction, which must be one of these. */
  void read() {
    int opcode = in.opcode();
    if (opcode != Codes.UNDEF
        && opcode != Codes.VARIABLE
        && opcode != Codes.GRAPH_CONSTANT
        && opcode != Codes.CONSTANT_REPLICATE
        && opcode != Codes.SPEC_CONSTANT_REPLICATE
        && (opcode < Codes.CONSTANT_TRUE || opcode > Codes.SPEC_CONSTANT_OP)) {
      throw MlirException.of("the spirv dialect has no such instruction outside a function");
    }
    int typeId = in.word();
    Type type = ids.type(typeId);
    int id = in.word();
    ids.define(
        id,
        switch (opcode) {
          case Codes.UNDEF -> (Ids.Floating) builder -> Spirv.undef(builder, type);
          case Codes.CONSTANT_TRUE, Codes.CONSTANT_FALSE, Codes.CONSTANT ->
              new Constant(scalar(type), type, false);
          case Codes.CONSTANT_COMPOSITE -> new Constant(composite(id, type), type, false);
          case Codes.CONSTANT_NULL -> {
            ids.measure(id, typeId);
            yield new Constant(zero(type), type, false);
          }
          case Codes.CONSTANT_REPLICATE ->
              new Constant(ids.get(in.word(), Constant.class, "a constant").value, type, true);
          case Codes.SPEC_CONSTANT_TRUE, Codes.SPEC_CONSTANT_FALSE, Codes.SPEC_CONSTANT ->
              named(id, type, Spirv.specConstant(module, "", scalar(type)));
          case Codes.SPEC_CONSTANT_COMPOSITE ->
              named(
                  id,
                  type,
                  Spirv.specConstantComposite(
                      module,
                      "",
                      type,
                      Arrays.stream(in.rest()).mapToObj(this::specialized).toList()));
          case Codes.SPEC_CONSTANT_REPLICATE ->
              named(
                  id,
                  type,
                  Spirv.extSpecConstantCompositeReplicate(
                      module, "", type, specialized(in.word())));
          case Codes.SPEC_CONSTANT_OP -> computed(id, type);
          case Codes.GRAPH_CONSTANT -> {
            int number = in.word();
            yield (Ids.Floating) builder -> Spirv.armGraphConstant(builder, type, number);
          }
          case Codes.VARIABLE -> named(id, type, variable(type));
          default -> throw MlirException.of("the spirv dialect has no such constant");
        });
  }

  private Attribute scalar(Type type) {
    boolean isNumber = in.opcode() == Codes.CONSTANT || in.opcode() == Codes.SPEC_CONSTANT;
    if (!SpirvType.isScalar(type) || isNumber == (type.bitWidth() == 1)) {
      throw MlirException.of("it cannot give a %s", type);
    }
    return isNumber
        ? Constants.ofBits(type, in.literal(type))
        : IntegerAttr.ofBool(
            context, in.opcode() == Codes.CONSTANT_TRUE || in.opcode() == Codes.SPEC_CONSTANT_TRUE);
  }

  private Attribute composite(int id, Type type) {
    int[] parts = in.rest();
    ids.measure(id, parts);
    long count =
        type instanceof TensorArmType tensor && tensor.memberCount() > 0
            ? tensor.shape()[0]
            : type instanceof CooperativeMatrixType
                ? 1
                : SpirvType.isComposite(type) ? SpirvType.memberCount(type) : -1;
    if (count != parts.length) {
      throw MlirException.of("%s cannot be made of %s constant(s)", type, parts.length);
    }
    List<Attribute> members = new ArrayList<>();
    for (int i = 0; i < parts.length; i++) {
      Constant member = ids.get(parts[i], Constant.class, "a constant");
      if (member.isReplicated
          || member.type
              != (type instanceof SpirvStructType struct
                  ? struct.member(i)
                  : ConstantWriter.memberOfConstant(type))) {
        throw MlirException.of("id %s cannot be a member of a %s", parts[i], type);
      }
      members.add(member.value);
    }
    return DialectShape.wrap(type) instanceof ShapedType shaped
        ? flatten(shaped, members)
        : ArrayAttr.get(context, members);
  }

  private Attribute flatten(ShapedType type, List<Attribute> members) {
    if (members.getFirst() instanceof DenseElementsAttr first
        && first.isSplat()
        && members.stream().allMatch(first::equals)) {
      return first.withType(type);
    }
    if (type.elementCount() > ids.mostParts() || !SpirvType.isScalar(type.elementType())) {
      throw MlirException.of("a constant of type %s cannot be held", type);
    }
    List<WideInt> elements = new ArrayList<>();
    for (Attribute member : members) {
      if (member instanceof DenseElementsAttr dense) {
        for (long i = 0; i < dense.type().elementCount(); i++) {
          elements.add(dense.integerAt(i));
        }
      } else {
        elements.add(ConstantWriter.bits(member));
      }
    }
    return DenseElementsAttr.ofIntegers(type, elements);
  }

  private Attribute zero(Type type) {
    Type element = type;
    long count = 1;
    for (; element instanceof SpirvArrayType array; element = array.elementType()) {
      count = ShapedType.times(count, array.count());
    }
    Type held =
        element != type && SpirvType.isScalar(element)
            ? RankedTensorType.get(element, count)
            : DialectShape.wrap(type);
    if (SpirvType.isScalar(held.elementOrSelf()) && Constants.existFor(held)) {
      return Constants.integer(held, 0);
    }
    if (type instanceof SpirvStructType struct) {
      return ArrayAttr.get(context, struct.parts().stream().map(this::zero).toList());
    }
    if (type instanceof SpirvArrayType array
        && count <= Codes.MOST_WORDS
        && !(element instanceof SpirvStructType)) {
      return ArrayAttr.get(context, Collections.nCopies(array.count(), zero(array.elementType())));
    }
    throw MlirException.of("the spirv dialect has no null of type %s", type);
  }

  /**
   * The name of a specialization constant. The dialect has no other way to name a plain scalar, so
   * one becomes such, with no id for the host.
   */
  private SymbolRefAttr specialized(int id) {
    if (ids.find(id) instanceof Constant plain && SpirvType.isScalar(plain.type)) {
      return promoted.computeIfAbsent(
              id, _ -> named(id, plain.type, Spirv.specConstant(module, "", plain.value)))
          .name;
    }
    return ids.get(id, Named.class, "a specialization constant").name;
  }

  private Operation variable(Type type) {
    if (!(type instanceof SpirvPointerType pointer) || in.word() != TypeWriter.storage(pointer)) {
      throw MlirException.of("its type must be a pointer into its storage class, not %s", type);
    }
    return in.hasMore()
        ? Spirv.globalVariable(
            module, pointer, "", specialized(in.word()), null, null, null, null, null)
        : Spirv.globalVariable(module, pointer, "");
  }

  private Named named(int id, Type type, Operation op) {
    boolean isVariable = op instanceof GlobalVariableOp;
    StringAttr name = ids.symbol(id, isVariable ? "var" : "spec_const");
    op.setAttribute("sym_name", name);
    ids.decorate(id, op);
    return new Named(SymbolRefAttr.get(name), type, isVariable);
  }

  private Ids.Floating computed(int id, Type type) {
    Form form = instructions.form("", in.word());
    Cursor operands = in.copy();
    int[] parts = in.rest();
    ids.measure(id, parts);
    if (!form.definition().has(Specializable.class)) {
      throw MlirException.of("a specialization constant cannot use %s", form.definition().name());
    }
    for (int i = 0; i < Math.min(parts.length, form.definition().operands().size()); i++) {
      ids.get(parts[i], Ids.Floating.class, "a constant");
    }
    return builder -> {
      Operation wrapped = instructions.build(form, type, operands.copy(), builder);
      Specialization.SpecConstantOperationOp op = Spirv.specConstantOperation(builder, type);
      Block body = op.body().addBlock();
      wrapped.moveToEnd(body);
      Spirv.mlirYield(Builder.atEnd(body), wrapped.resultAt(0));
      return op.result();
    };
  }
}
