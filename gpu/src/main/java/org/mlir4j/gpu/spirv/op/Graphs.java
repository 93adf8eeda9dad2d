package org.mlir4j.gpu.spirv.op;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.type.TensorArmType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Arm's graphs: functions of whole tensors. */
public final class Graphs {
  private Graphs() {}

  /** Stands inside a graph. */
  @Needs("SPV_ARM_graph|SPV_ARM_tensors GraphARM")
  public abstract static class InGraph extends SpirvOp {
    final GraphOp graph() {
      GraphOp graph = ancestor(GraphOp.class);
      if (graph == null) {
        throw error("it must stand inside a spirv.ARM.Graph");
      }
      return graph;
    }

    @Override
    protected void verifySelf() {
      graph();
    }
  }

  /** A graph. */
  @Op("spirv.ARM.Graph")
  @Needs("SPV_ARM_graph|SPV_ARM_tensors GraphARM")
  public abstract static class GraphOp extends SpirvOp
      implements FunctionLike, IsolatedFromAbove, AutomaticAllocationScope, InModuleScope {
    @Property(name = "sym_name")
    public abstract String name();

    @Property(name = "function_type")
    public abstract FunctionType type();

    @Property(name = "arg_attrs")
    abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

    @Property(name = "res_attrs")
    abstract @Nullable List<DictionaryAttr> storedResultAttributes();

    @Property(name = "entry_point", value = As.Bool.class)
    public abstract @Nullable Boolean entryPoint();

    @Body
    public abstract Region body();

    @Override
    public boolean allowsPublicDeclaration() {
      return true;
    }

    @Override
    protected void verifySelf() {
      if (type().results().isEmpty()
          || !Stream.concat(type().inputs().stream(), type().results().stream())
              .allMatch(TensorArmType.class::isInstance)) {
        throw error("it must take only !spirv.arm.tensor, and give one or more, not %s", type());
      }
    }

    @Parse
    static void parse(OpParser in, OpState state) {
      FunctionSyntax.parse(in, state);
    }

    @Override
    public void printSyntax(OpPrinter out) {
      FunctionSyntax.print(out, this);
    }
  }

  /** Lets the host run a graph, with a variable for each input and output. */
  @Op("spirv.ARM.GraphEntryPoint")
  @Needs("SPV_ARM_graph|SPV_ARM_tensors GraphARM")
  public abstract static class GraphEntryPointOp extends SpirvOp implements InModuleScope {
    @Property(As.FlatSymbol.class)
    public abstract SymbolRefAttr fn();

    @Property(name = "interface")
    public abstract List<SymbolRefAttr> variables();

    @Parse
    static void parse(OpParser in, OpState state) {
      EntryPointOp.parseNames(in, state);
    }

    @Override
    public void printSyntax(OpPrinter out) {
      EntryPointOp.printNames(out, this, fn(), variables());
    }
  }

  /** A tensor that the host provides under a number. */
  @Op("spirv.ARM.GraphConstant")
  @Opcode(4181)
  @Format("attr-dict `:` type($result)")
  public abstract static class GraphConstantOp extends InGraph implements Pure {
    @Property(name = "graph_constant_id")
    public abstract int graphConstantId();

    @Result(Takes.Tensor.class)
    public abstract Value result();
  }

  /** Ends a graph with its outputs. */
  @Op("spirv.ARM.GraphOutputs")
  @Format("$values attr-dict `:` type($values)")
  public abstract static class GraphOutputsOp extends InGraph implements Pure, Terminator {
    @Operand(Takes.Tensor.class)
    public abstract OperandRange values();

    @Override
    protected void verifySelf() {
      if (!operandTypes().equals(graph().type().results())) {
        throw error(
            "it gives %s, but its graph gives %s", operandTypes(), graph().type().results());
      }
    }
  }
}
