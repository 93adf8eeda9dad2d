package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.ConstantOp;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Makes functions write their memref results to buffers that their callers allocate and pass. */
@PassDef(value = "buffer-results-to-out-params", on = "builtin.module")
public record ResultsToOutParams(
    @Option("Mark the new parameters with 'bufferize.result'") boolean addResultAttr,
    @Option("Use the parameter in place of a returned allocation of static size")
        boolean hoistStaticAllocs,
    @Option("Likewise where the sizes are arguments of the function") boolean hoistDynamicAllocs,
    @Option("Also change public functions") boolean modifyPublicFunctions)
    implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    SymbolTables tables = new SymbolTables();
    Set<Operation> named = new HashSet<>();
    module
        .findAll(ConstantOp.class)
        .forEach(constant -> named.add(tables.resolve(constant, constant.value())));
    Map<Operation, Map<Integer, List<Integer>>> changed = new HashMap<>();
    for (FuncOp function : module.findAll(FuncOp.class)) {
      if ((modifyPublicFunctions || function.visibility() != Symbol.Visibility.PUBLIC)
          && !function.isDeclaration()
          && !named.contains(function)
          && !buffersIn(function.type().results()).isEmpty()) {
        changed.put(function, convert(function));
      }
    }
    for (CallOp call : module.findAll(CallOp.class)) {
      Map<Integer, List<Integer>> sizes = changed.get(tables.resolve(call, call.callee()));
      if (sizes != null) {
        convert(call, sizes);
      }
    }
  }

  private static BitSet buffersIn(List<Type> types) {
    BitSet positions = new BitSet();
    for (int i = 0; i < types.size(); i++) {
      positions.set(i, types.get(i) instanceof MemRefType);
    }
    return positions;
  }

  /**
   * Returns, for each result whose allocation is now the caller's, the arguments that are its
   * dynamic sizes.
   */
  private Map<Integer, List<Integer>> convert(FuncOp function) {
    BitSet buffers = buffersIn(function.type().results());
    Placement placement = new Placement(function);
    Rewriter rewriter = new Rewriter(function.context());
    List<ReturnOp> returns = function.returns();
    Map<Integer, List<Integer>> sizes = new HashMap<>();
    for (int index : buffers.stream().toArray()) {
      Value out = addParameter(function, index);
      if (!returns.isEmpty()
          && returns.getFirst().operandAt(index).definingOp() instanceof AllocOp alloc
          && mayHoist(alloc, function)
          && !placement.repeats(alloc.parentBlock())
          && returns.stream().allMatch(exit -> exit.operandAt(index) == alloc.resultAt(0))) {
        sizes.put(
            index,
            alloc.dynamicSizes().stream().map(size -> ((BlockArgument) size).index()).toList());
        rewriter.replace(alloc, out);
      } else {
        returns.forEach(exit ->
            MemRef.copy(rewriter.insertBefore(exit).locateAt(exit), exit.operandAt(index), out));
      }
    }
    returns.forEach(exit -> exit.allOperands().erase(buffers));
    function.eraseResults(buffers);
    return sizes;
  }

  private Value addParameter(FuncOp function, int result) {
    MemRefType type = (MemRefType) function.type().results().get(result);
    if (!Bufferization.alwaysFits(plain(type), type)) {
      throw function.error("a new buffer cannot have the layout of its result %s", type);
    }
    DictionaryAttr attributes = function.resultAttributes().get(result);
    function.insertArgument(
        function.type().inputs().size(),
        type,
        addResultAttr
            ? attributes.with("bufferize.result", UnitAttr.get(function.context()))
            : attributes,
        function.location());
    return function.body().entry().arguments().getLast();
  }

  private boolean mayHoist(AllocOp alloc, FuncOp function) {
    return alloc.dynamicSizes().isEmpty()
        ? hoistStaticAllocs
        : hoistDynamicAllocs
            && alloc.dynamicSizes().stream()
                .allMatch(size ->
                    size instanceof BlockArgument && size.parentBlock() == function.body().entry());
  }

  private static MemRefType plain(MemRefType type) {
    return MemRefType.get(type.elementType(), type.shape(), null, type.memorySpace());
  }

  /** m = call f(x) → m = alloc; call f(x, m) */
  private static void convert(CallOp call, Map<Integer, List<Integer>> sizes) {
    Rewriter rewriter = new Rewriter(call.context());
    rewriter.insertBefore(call).locateAt(call);
    List<Value> arguments = new ArrayList<>(call.operands());
    List<Value> kept = new ArrayList<>();
    for (int i = 0; i < call.resultCount(); i++) {
      if (!(call.resultAt(i).type() instanceof MemRefType type)) {
        kept.add(call.resultAt(i));
        continue;
      }
      if (!type.hasStaticShape() && !sizes.containsKey(i)) {
        throw call.error("the size of its result %s is not known before the call", type);
      }
      arguments.add(
          MemRef.castTo(
              rewriter,
              type,
              MemRef.alloc(
                  rewriter,
                  plain(type),
                  sizes.getOrDefault(i, List.of()).stream().map(call::operandAt).toList(),
                  List.of())));
      rewriter.replaceUses(call.resultAt(i), arguments.getLast());
    }
    rewriter.replaceUses(
        kept, Func.call(rewriter, Value.typesOf(kept), call.callee(), arguments).results());
    rewriter.erase(call);
  }
}
