package org.mlir4j.jvm.analysis;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.mlir4j.dialects.func.CallIndirectOp;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.dialects.memref.AllocaScopeOp;
import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.dialects.memref.ExtractAlignedPointerAsIndexOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.value.Backing;

/**
 * Which memrefs of a program lie in raw bytes: all that may alias the source or the result of a
 * {@code memref.view}. Those whose address is taken, or that C sees, lie in native memory. The
 * others lie in arrays of their element type.
 *
 * <p>It is a union-find over values, globals and the results of functions.
 */
public final class Storage {

  private final Map<Object, Object> parents = new HashMap<>();
  private final SymbolTables symbols;

  /**
   * What must lie in bytes or in native memory; once all is connected, the root of each such set.
   */
  private final Map<Object, Backing> needs = new HashMap<>();

  /** An argument or result of a function, or of every function of a type whose address is taken. */
  private record Port(Object function, boolean isResult, int index) {}

  /** Analyses a whole program, to which Java passes some arguments as segments. */
  public Storage(
      ModuleOp module,
      SymbolTables symbols,
      Predicate<FuncOp> isInC,
      List<? extends Value> segments) {
    this.symbols = symbols;
    segments.forEach(argument -> needs.put(argument, Backing.NATIVE));
    module.walk(op -> noteNeeds(op, isInC));
    if (!needs.isEmpty()) {
      module.walk(this::connect);
      Map.copyOf(needs)
          .forEach((node, backing) ->
              needs.merge(find(node), backing, (a, b) -> a == Backing.NATIVE ? a : b));
    }
  }

  private void noteNeeds(Operation op, Predicate<FuncOp> isInC) {
    if (op instanceof ViewOp view) {
      needs.putIfAbsent(view.source(), Backing.BYTES);
    } else if (op instanceof ExtractAlignedPointerAsIndexOp) {
      needs.put(op.operandAt(0), Backing.NATIVE);
    } else if (op instanceof FuncOp function && isInC.test(function)) {
      // Also without a memref, so that the program is known to use native memory.
      IntStream.rangeClosed(0, function.type().inputs().size())
          .forEach(i -> needs.put(new Port(function, false, i), Backing.NATIVE));
    }
  }

  /** Whether anything needs native memory. */
  public boolean usesNative() {
    return needs.containsValue(Backing.NATIVE);
  }

  /** What holds a value, or the elements of a global. */
  public Backing backing(Object valueOrGlobal) {
    return needs.isEmpty() ? Backing.TYPED : needs.getOrDefault(find(valueOrGlobal), Backing.TYPED);
  }

  /**
   * What holds an argument or a result, for a function or for calls through a {@link FunctionType}.
   */
  public Backing backing(Object function, boolean isResult, int index) {
    return needs.isEmpty() ? Backing.TYPED : backing(new Port(function, isResult, index));
  }

  private void connect(Operation op) {
    switch (op) {
      case FuncOp function when !function.functionBody().isEmpty() ->
          connect(function, false, function.functionBody().entry().arguments());
      case ReturnOp exit -> connect(requireNonNull(exit.parentOp()), true, exit.allOperands());
      case CallOp call -> connectCall(resolve(call, call.callee()), call.allOperands(), call);
      case CallIndirectOp call ->
          connectCall(
              call.operandAt(0).type(), call.allOperands().subList(1, call.operandCount()), call);
      case org.mlir4j.dialects.func.ConstantOp address ->
          connectAddress(
              resolve(address, address.value()), (FunctionType) address.resultAt(0).type());
      case GetGlobalOp get -> union(get.resultAt(0), resolve(get, get.name()));
      case LoadOp load when load.resultAt(0).type() instanceof BaseMemRefType ->
          connectStored(load.resultAt(0));
      case StoreOp store when store.operandAt(0).type() instanceof BaseMemRefType ->
          connectStored(store.operandAt(0));
      case CopyOp copy -> union(copy.source(), copy.target());
      case AllocaScopeOp scope ->
          unionAll(scope.regionAt(0).entry().terminator().allOperands(), scope.allResults());
      default -> connectFlow(op);
    }
  }

  private void connectFlow(Operation op) {
    if (op.has(Branch.class)) {
      for (int i = 0; i < op.successorCount(); i++) {
        unionAll(op.as(Branch.class).successorOperands(i), op.successorAt(i).arguments());
      }
    } else if (op.has(RegionBranch.class)) {
      RegionBranch branch = op.as(RegionBranch.class);
      for (RegionSuccessor to : branch.regionSuccessors(null)) {
        unionAll(branch.entryOperands(to), to.inputs());
      }
    } else if (op.has(RegionBranchTerminator.class)
        && requireNonNull(op.parentOp()).has(RegionBranch.class)) {
      RegionBranchTerminator exit = op.as(RegionBranchTerminator.class);
      for (RegionSuccessor to : exit.exitSuccessors(_ -> null)) {
        unionAll(exit.forwardedOperands(to), to.inputs());
      }
    } else {
      for (Value result : op.allResults()) {
        for (Value operand : op.allOperands()) {
          if (result.type() instanceof BaseMemRefType && operand.type() instanceof BaseMemRefType) {
            union(result, operand);
          }
        }
      }
    }
  }

  /** Memrefs kept in memory are told apart only by their element type. */
  private void connectStored(Value memref) {
    union(memref, ((BaseMemRefType) memref.type()).elementType());
  }

  private void connectCall(Object callee, List<Value> arguments, Operation call) {
    connect(callee, false, arguments);
    connect(callee, true, call.allResults());
  }

  private void connect(Object function, boolean isResult, List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i).type() instanceof BaseMemRefType) {
        union(values.get(i), new Port(function, isResult, i));
      }
    }
  }

  private void connectAddress(Operation function, FunctionType type) {
    for (int i = 0; i < type.inputs().size(); i++) {
      union(new Port(function, false, i), new Port(type, false, i));
    }
    for (int i = 0; i < type.results().size(); i++) {
      union(new Port(function, true, i), new Port(type, true, i));
    }
  }

  private Operation resolve(Operation from, SymbolRefAttr name) {
    return requireNonNull(symbols.resolve(from, name));
  }

  private void unionAll(List<Value> from, List<Value> to) {
    for (int i = 0; i < to.size(); i++) {
      if (to.get(i).type() instanceof BaseMemRefType) {
        union(from.get(i), to.get(i));
      }
    }
  }

  private void union(Object a, Object b) {
    Object root = find(a);
    Object other = find(b);
    if (!root.equals(other)) {
      parents.put(root, other);
    }
  }

  private Object find(Object node) {
    Object at = node;
    for (Object parent = parents.get(at); parent != null; parent = parents.get(at)) {
      Object grandparent = parents.getOrDefault(parent, parent);
      parents.put(at, grandparent);
      at = grandparent;
    }
    return at;
  }
}
