package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.VoidType;

/**
 * The functions and strings that lowered code needs in its module. Patterns on any thread only ask
 * for them; they are declared when the conversion ends, in the order of the code that asked.
 */
public final class RuntimeSymbols {
  private sealed interface Request {}

  private record Callee(String name, LlvmFunctionType type, Location location) implements Request {}

  private record Text(String stem, DenseElementsAttr bytes, Operation address) implements Request {}

  private final boolean mayDeclare;

  /** By the member of a module that asked, which one thread converts. */
  private final Map<Operation, List<Request>> requests = new ConcurrentHashMap<>();

  RuntimeSymbols(boolean mayDeclare) {
    this.mayDeclare = mayDeclare;
  }

  /** Calls a function that returns nothing. Its parameters have the arguments' types. */
  public void call(Builder builder, String name, Value... arguments) {
    call(builder, name, VoidType.get(builder.context()), List.of(arguments));
  }

  /** Calls a function that returns a pointer. */
  public Value allocate(Builder builder, String name, Value... arguments) {
    return call(builder, name, PointerType.get(builder.context()), List.of(arguments)).resultAt(0);
  }

  /** Calls a function. It is an error if the module has a symbol of its name with another type. */
  public CallOp call(Builder builder, String name, Type result, List<Value> arguments) {
    LlvmFunctionType type = LlvmFunctionType.get(result, Value.typesOf(arguments), false);
    CallOp call =
        Llvm.call(
            builder,
            type,
            SymbolRefAttr.get(builder.context(), name),
            arguments,
            CallingConvention.C);
    ask(call, new Callee(name, type, call.location()));
    return call;
  }

  /**
   * The address of a new constant that holds the bytes and a zero. Its name starts with the stem.
   */
  public Value string(LlvmBuilder code, String stem, byte[] text) {
    Context context = code.builder().context();
    byte[] ended = Arrays.copyOf(text, text.length + 1);
    Value address =
        Llvm.mlirAddressof(code.builder(), code.pointer(), SymbolRefAttr.get(context, stem));
    Operation op = requireNonNull(address.definingOp());
    ask(
        op,
        new Text(
            stem,
            DenseElementsAttr.ofBytes(
                RankedTensorType.get(context.integer(8), ended.length), ByteBuffer.wrap(ended)),
            op));
    return code.address(address, ArrayType.get(context.integer(8), ended.length), 0);
  }

  private void ask(Operation user, Request request) {
    if (!mayDeclare) {
      throw MlirException.at(
          user.location(),
          "lowering this adds a symbol to the module, so the pass must run on the module");
    }
    Operation member = user;
    for (Operation parent = user.parentOp();
        parent != null && !parent.has(SymbolScope.class);
        parent = parent.parentOp()) {
      member = parent;
    }
    requests.computeIfAbsent(member, _ -> new ArrayList<>()).add(request);
  }

  /** Declares all that was asked for inside the root, each at the top of its module. */
  void declare(Operation root) {
    IdentityHashMap<Operation, Scope> scopes = new IdentityHashMap<>();
    // The first round does not look for modules inside functions, which are rare.
    for (int round = 0; round < 2; round++) {
      for (Operation op = root;
          op != null && !requests.isEmpty();
          op =
              round > 0 || op.has(SymbolScope.class)
                  ? Walk.next(op, root)
                  : Walk.nextSkippingInside(op, root)) {
        List<Request> asked = requests.remove(op);
        if (asked != null) {
          asked.forEach(scopes.computeIfAbsent(requireNonNull(op.parentOp()), Scope::new)::declare);
        }
      }
    }
  }

  static MlirException clash(Location call, String name, Type type, Operation other) {
    return MlirException.at(
            call,
            "lowering this calls the runtime's @%s of type %s, but the module has another symbol of that name",
            name,
            type)
        .note(other.location(), "it is here");
  }

  private static final class Scope {
    private final SymbolTable table;
    private final Builder builder;
    private final Map<String, Integer> suffixes = new HashMap<>();

    Scope(Operation module) {
      table = new SymbolTable(module);
      builder = new Builder(module.context()).locateAt(module);
    }

    void declare(Request request) {
      builder.insertAtStart(table.scope().regionAt(0).entry());
      switch (request) {
        case Callee callee -> function(callee);
        case Text text -> string(text);
      }
    }

    private void function(Callee callee) {
      Operation known = table.lookUp(callee.name);
      if (known == null) {
        table.insert(Llvm.function(builder, callee.name, callee.type));
      } else if (!(known instanceof LLVMFuncOp function && function.type() == callee.type)) {
        MlirException clash = clash(callee.location, callee.name, callee.type, known);
        throw known instanceof FuncOp
            ? clash.note(null, "if it is the same function, run convert-func-to-llvm first")
            : clash;
      }
    }

    private void string(Text text) {
      String name = text.stem;
      while (table.lookUp(name) != null) {
        name = text.stem + "_" + (suffixes.merge(text.stem, 1, Integer::sum) - 1);
      }
      ShapedType type = text.bytes.type();
      GlobalOp global =
          Llvm.global(
              builder,
              name,
              ArrayType.get(type.elementType(), type.size(0)),
              Linkage.PRIVATE,
              true,
              text.bytes);
      text.address.setPropertyAt(0, SymbolRefAttr.get(table.insert(global)));
    }
  }
}
