package org.mlir4j.gpu.spirv.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.EntryPointAbiAttr;
import org.mlir4j.gpu.spirv.attribute.ExecutionMode;
import org.mlir4j.gpu.spirv.attribute.InterfaceVarAbiAttr;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.Graphs;
import org.mlir4j.gpu.spirv.op.Jumps;
import org.mlir4j.gpu.spirv.op.SpirvAddressOfOp;
import org.mlir4j.gpu.spirv.op.SpirvFuncOp;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.VulkanLayout;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.Symbol;

/** Turns the attributes that describe a kernel's interface into ops. */
public final class EntryPoints {
  private final SpirvModuleOp module;
  private final TargetEnvironment target;
  private final SymbolTable symbols;

  private EntryPoints(SpirvModuleOp module, TargetEnvironment target) {
    this.module = module;
    this.target = target;
    symbols = new SymbolTable(module);
  }

  /**
   * Lowers each function that has a {@link EntryPointAbiAttr}, and each graph whose arguments are
   * bound.
   */
  public static void declareAll(SpirvModuleOp module, TargetEnvironment target) {
    EntryPoints all = new EntryPoints(module, target);
    for (Operation op : List.copyOf(module.body().ops())) {
      if (op instanceof SpirvFuncOp function
          && op.attribute(EntryPointAbiAttr.NAME) instanceof EntryPointAbiAttr abi) {
        all.bindArguments(function);
        all.declare(function, abi);
      } else if (op instanceof Graphs.GraphOp graph
          && isBound(graph.argumentAttributes(), graph.resultAttributes())) {
        all.declare(graph);
      }
    }
  }

  static boolean isInputOrOutput(GlobalVariableOp variable) {
    return variable.type().storageClass() == StorageClass.INPUT
        || variable.type().storageClass() == StorageClass.OUTPUT;
  }

  private static boolean isBound(List<DictionaryAttr> arguments, List<DictionaryAttr> results) {
    return Stream.concat(arguments.stream(), results.stream())
        .anyMatch(each -> each.get(InterfaceVarAbiAttr.NAME) != null);
  }

  private static InterfaceVarAbiAttr abiOf(Operation function, DictionaryAttr attributes) {
    if (attributes.get(InterfaceVarAbiAttr.NAME) instanceof InterfaceVarAbiAttr abi) {
      return abi;
    }
    throw function.error(
        "some of what it takes or gives has a '%s', so all must", InterfaceVarAbiAttr.NAME);
  }

  private GlobalVariableOp bind(
      Operation function, String suffix, SpirvPointerType type, InterfaceVarAbiAttr abi) {
    GlobalVariableOp variable =
        Spirv.globalVariable(
            Builder.before(function),
            type,
            function.as(Symbol.class).symbolName().value() + suffix);
    variable.setDescriptorSet(abi.descriptorSet());
    variable.setBinding(abi.binding());
    symbols.insert(variable);
    return variable;
  }

  private void bindArguments(SpirvFuncOp function) {
    List<DictionaryAttr> attributes = function.argumentAttributes();
    if (!isBound(attributes, List.of())) {
      return;
    }
    if (function.isDeclaration()) {
      throw function.error("a kernel needs a body");
    }
    Builder builder =
        Builder.before(requireNonNull(function.body().entry().firstOp())).locateAt(function);
    for (int i = 0; i < attributes.size(); i++) {
      Value argument = function.body().entry().argument(i);
      InterfaceVarAbiAttr abi = abiOf(function, attributes.get(i));
      StorageClass storage = abi.storageClass();
      if (argument.type() instanceof SpirvPointerType pointer) {
        Value address =
            Spirv.addressOf(builder, bind(function, "_arg_" + i, Layouts.complete(pointer), abi));
        Layouts.retype(argument, SpirvPointerType.of(address));
        argument.replaceUsesWith(address);
      } else if (storage != null) {
        Value address =
            Spirv.addressOf(
                builder,
                bind(
                    function,
                    "_arg_" + i,
                    SpirvPointerType.get(
                        VulkanLayout.of(
                                SpirvStructType.get(function.context(), List.of(argument.type())))
                            .type(),
                        storage),
                    abi));
        argument.replaceUsesWith(
            Spirv.load(
                builder,
                Spirv.accessChain(
                    builder, address, Spirv.constantInt(builder, function.context().i32(), 0))));
      } else {
        throw function.error("argument %s must be a pointer, or a scalar with a storage class", i);
      }
    }
    BitSet all = new BitSet();
    all.set(0, attributes.size());
    function.eraseArguments(all);
  }

  private void declare(SpirvFuncOp function, EntryPointAbiAttr abi) {
    Builder builder = Builder.atEnd(module.body()).locateAt(function);
    SymbolRefAttr name = SymbolRefAttr.get(function.symbolName());
    Spirv.entryPoint(builder, target.executionModel(), name, interfaceOf(function));
    DenseArrayAttr size = abi.workgroupSize();
    if (size != null) {
      Spirv.executionMode(builder, name, ExecutionMode.LOCAL_SIZE, size.toInts());
    }
    Integer subgroupSize =
        unlessDeclared(builder, name, ExecutionMode.SUBGROUP_SIZE, abi.subgroupSize());
    Integer width =
        unlessDeclared(
            builder, name, ExecutionMode.SIGNED_ZERO_INF_NAN_PRESERVE, abi.targetWidth());
    function.setAttribute(
        EntryPointAbiAttr.NAME,
        subgroupSize == null && width == null
            ? null
            : Spirv.entryPointAbiAttr(function.context(), null, subgroupSize, width));
  }

  /** Declares a mode if the target has it, and otherwise gives its value back. */
  private @Nullable Integer unlessDeclared(
      Builder builder, SymbolRefAttr function, ExecutionMode mode, @Nullable Integer value) {
    if (value == null
        || !Availability.of(mode).capabilities().getFirst().stream().anyMatch(target::allows)) {
      return value;
    }
    Spirv.executionMode(builder, function, mode, new int[] {value});
    return null;
  }

  /**
   * The variables that a kernel and its callees use. Before SPIR-V 1.4, only inputs and outputs
   * count.
   */
  private List<SymbolRefAttr> interfaceOf(SpirvFuncOp kernel) {
    Set<SymbolRefAttr> variables = new LinkedHashSet<>();
    Set<Operation> reached = new HashSet<>(List.of(kernel));
    Deque<Operation> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      pending
          .remove()
          .walk(op -> {
            if (op instanceof SpirvAddressOfOp address
                && symbols.lookUp(address.variable().leaf()) instanceof GlobalVariableOp variable
                && (isInputOrOutput(variable) || target.version().isAtLeast(Version.V_1_4))) {
              variables.add(address.variable());
            } else if (op instanceof Jumps.FunctionCallOp call
                && symbols.lookUp(call.callee().leaf()) instanceof SpirvFuncOp callee
                && reached.add(callee)) {
              pending.add(callee);
            }
          });
    }
    return List.copyOf(variables);
  }

  private void declare(Graphs.GraphOp graph) {
    List<SymbolRefAttr> variables = new ArrayList<>();
    graph.setArgumentAttributes(
        bindTensors(graph, "_arg_", graph.type().inputs(), graph.argumentAttributes(), variables));
    graph.setResultAttributes(
        bindTensors(graph, "_res_", graph.type().results(), graph.resultAttributes(), variables));
    Spirv.armGraphEntryPoint(
        Builder.before(graph), SymbolRefAttr.get(graph.symbolName()), variables);
  }

  private List<DictionaryAttr> bindTensors(
      Operation graph,
      String suffix,
      List<Type> types,
      List<DictionaryAttr> attributes,
      List<SymbolRefAttr> variables) {
    for (int i = 0; i < types.size(); i++) {
      InterfaceVarAbiAttr abi = abiOf(graph, attributes.get(i));
      variables.add(
          SymbolRefAttr.get(
              bind(
                      graph,
                      suffix + i,
                      SpirvPointerType.get(types.get(i), StorageClass.UNIFORM_CONSTANT),
                      abi)
                  .symbolName()));
    }
    return attributes.stream().map(each -> each.with(InterfaceVarAbiAttr.NAME, null)).toList();
  }
}
