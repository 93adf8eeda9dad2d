package org.mlir4j.gpu.spirv.op;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Constants that the host may replace when it makes a pipeline. */
public final class Specialization {
  private Specialization() {}

  /** A specialization constant with a name. */
  public abstract static class SpecConstant extends SpirvOp implements Symbol, InModuleScope {
    @Property(name = "sym_name", value = As.SymbolName.class)
    public abstract String name();

    /** The type of its value. */
    public abstract Type type();
  }

  /** A scalar that the host knows by the attribute {@code spec_id}. */
  @Op("spirv.SpecConstant")
  public abstract static class SpecConstantOp extends SpecConstant {
    @Property(name = "default_value")
    public abstract Attribute defaultValue();

    @Override
    public Type type() {
      return defaultValue() instanceof TypedAttr typed ? typed.type() : NoneType.get(context());
    }

    @Override
    protected void verifySelf() {
      if (attribute("spec_id") instanceof IntegerAttr id && id.value().isNegative()) {
        throw error("its spec_id cannot be negative");
      }
      if (!(defaultValue() instanceof IntegerAttr || defaultValue() instanceof FloatAttr)
          || !SpirvType.isScalar(type())) {
        throw error("its value must be a scalar that SPIR-V has, not %s", defaultValue());
      }
    }

    @Parse
    static void parse(OpParser in, OpState state) {
      state.setAttribute("sym_name", in.symbolName());
      if (in.accept("spec_id")) {
        in.expect('(');
        state.setAttribute("spec_id", in.attribute());
        in.expect(')');
      }
      in.expect('=');
      state.setAttribute("default_value", in.attribute());
      in.attributes(state);
    }

    @Override
    public void printSyntax(OpPrinter out) {
      out.print(' ').printSymbolName(symbolName());
      if (attribute("spec_id") instanceof IntegerAttr id) {
        out.print(" spec_id(").print(id.longValue()).print(')');
      }
      out.print(" = ")
          .print(defaultValue())
          .printAttributes(this, "sym_name", "spec_id", "default_value");
    }
  }

  /** A composite of other specialization constants. */
  public abstract static class Aggregate extends SpecConstant implements SymbolUser {
    @Override
    @Property
    public abstract Type type();

    /** The names of its members, or the one name of all. */
    public abstract List<SymbolRefAttr> members();

    @Override
    protected void verifySelf() {
      if (!SpirvType.isComposite(type())
          || type() instanceof CooperativeMatrixType
          || SpirvType.memberCount(type()) <= 0) {
        throw error("its type must be a composite of known size, not %s", type());
      }
    }

    @Override
    public void verifySymbolUses(SymbolTables tables) {
      List<SymbolRefAttr> members = members();
      for (int i = 0; i < members.size(); i++) {
        if (!(tables.resolve(this, members.get(i)) instanceof SpecConstant member)) {
          throw error("there is no specialization constant %s", members.get(i));
        }
        requireType(members.get(i).toString(), member.type(), SpirvType.member(type(), i));
      }
    }

    static List<SymbolRefAttr> parseMembers(OpParser in, OpState state) {
      state.setAttribute("sym_name", in.symbolName());
      List<SymbolRefAttr> members =
          in.delimited('(', () -> SymbolRefAttr.get(in.symbolName()), ')');
      in.attributes(state);
      in.expect(':');
      state.setProperty("type", in.type());
      return members;
    }

    @Override
    public void printSyntax(OpPrinter out) {
      out.print(' ').printSymbolName(symbolName()).print(" (").printSeparated(members()).print(')');
      out.printAttributes(this, "sym_name", "type", "constituents", "constituent")
          .print(" : ")
          .print(type());
    }
  }

  /** Names each member. */
  @Op("spirv.SpecConstantComposite")
  public abstract static class SpecConstantCompositeOp extends Aggregate {
    @Property
    public abstract List<SymbolRefAttr> constituents();

    @Override
    public List<SymbolRefAttr> members() {
      return constituents();
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      if (constituents().size() != SpirvType.memberCount(type())) {
        throw error("%s cannot be made of %s member(s)", type(), constituents().size());
      }
    }

    @Parse
    static void parse(OpParser in, OpState state) {
      state.setProperty("constituents", parseMembers(in, state));
    }
  }

  /** Repeats one member. */
  @Op("spirv.EXT.SpecConstantCompositeReplicate")
  @Needs("+ReplicatedCompositesEXT")
  public abstract static class SpecConstantReplicateOp extends Aggregate {
    @Property
    public abstract SymbolRefAttr constituent();

    @Override
    public List<SymbolRefAttr> members() {
      return List.of(constituent());
    }

    @Parse
    static void parse(OpParser in, OpState state) {
      List<SymbolRefAttr> members = parseMembers(in, state);
      if (members.size() != 1) {
        throw MlirException.of("it repeats one member, not %s", members.size());
      }
      state.setProperty("constituent", members.getFirst());
    }
  }

  /** The value of a specialization constant. */
  @Op("spirv.mlir.referenceof")
  @Format("$spec_const attr-dict `:` type($result)")
  public abstract static class ReferenceOfOp extends SpirvOp implements Pure, SymbolUser {
    @Property(name = "spec_const", value = As.FlatSymbol.class)
    public abstract SymbolRefAttr specConst();

    @Result(Takes.Valid.class)
    public abstract Value result();

    @Override
    public void verifySymbolUses(SymbolTables tables) {
      if (!(tables.resolve(this, specConst()) instanceof SpecConstant constant)) {
        throw error("there is no specialization constant %s", specConst());
      }
      requireType("the result", result().type(), constant.type());
    }
  }

  /** One instruction on constants, which is computed when the pipeline is made. */
  @Op(value = "spirv.SpecConstantOperation", implicitTerminator = "spirv.mlir.yield")
  public abstract static class SpecConstantOperationOp extends SpirvOp
      implements Pure, InFunctionScope, SingleBlock {
    @Body(minBlocks = 1, maxBlocks = 1)
    public abstract Region body();

    @Result
    public abstract Value result();

    /** The instruction. */
    public Operation wrapped() {
      return requireNonNull(body().entry().firstOp());
    }

    @Override
    protected void verifyRegions() {
      Operation exit = body().entry().terminator();
      if (wrapped().nextOp() != exit
          || !wrapped().has(Specializable.class)
          || exit.operandAt(0) != wrapped().resultAt(0)) {
        throw error(
            "it must hold one op that a specialization constant may use, and yield that op's result");
      }
      requireType("the result", result().type(), exit.operandAt(0).type());
      for (Value operand : wrapped().allOperands()) {
        Operation source = operand.definingOp();
        if (!(source instanceof SpirvConstantOp
            || source instanceof ReferenceOfOp
            || source instanceof SpecConstantOperationOp)) {
          throw error("the operands of its op must be constants");
        }
      }
    }

    @Parse
    static void parse(OpParser in, OpState state) {
      in.expect("wraps");
      OpState inner =
          new OpState(in.context().catalog().op(in.stringAttribute().value()), state.location());
      List<ValueName> names = in.operands('(', ')');
      if (in.accept('<')) {
        inner.adoptAttributes(in.dictionary());
        in.expect('>');
      }
      in.attributes(inner);
      in.expect(':');
      FunctionType type = in.type(FunctionType.class);
      if (type.results().size() != 1) {
        throw in.error("the op must have one result");
      }
      Builder builder =
          new Builder(in.context())
              .insertAtEnd(state.addRegion().addBlock())
              .locateAt(state.location());
      Spirv.mlirYield(
          builder,
          builder
              .create(
                  inner.addOperands(in.resolve(names, type.inputs())).addResults(type.results()))
              .resultAt(0));
      in.attributes(state.addResults(type.results()));
    }

    @Override
    public void printSyntax(OpPrinter out) {
      Operation op = wrapped();
      out.print(" wraps \"" + op.opName() + "\"(").printValues(op.allOperands()).print(')');
      if (!op.allProperties().isEmpty()) {
        out.print(" <").printDictionary(op.allProperties()).print('>');
      }
      if (op.hasDiscardableAttributes()) {
        out.print(' ').printDictionary(op.discardableAttributes().entries());
      }
      out.print(" : ").printFunctionType(op.operandTypes(), op.resultTypes());
      out.printAttributes(this);
    }
  }

  /** Gives the result of a {@link SpecConstantOperationOp}. */
  @Op(value = "spirv.mlir.yield", parents = "spirv.SpecConstantOperation")
  @Format("attr-dict $operand `:` type($operand)")
  public abstract static class YieldOp extends SpirvOp implements Pure, Terminator {
    @Operand
    public abstract Value operand();
  }
}
