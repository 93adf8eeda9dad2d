package org.mlir4j.capi;

import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Optional;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.Location;

/** Interfaces.h. */
final class InterfaceFunctions {
  private InterfaceFunctions() {}

  static Pointer mlirInferTypeOpInterfaceTypeID() {
    return TypeId.of("InferTypeOpInterface");
  }

  /** No op of our dialects has this interface, here or upstream. */
  static Pointer mlirInferShapedTypeOpInterfaceTypeID() {
    return TypeId.of("InferShapedTypeOpInterface");
  }

  static boolean infersTypes(OpDefinition definition) {
    return definition.hasInference()
        || (!definition.results().isEmpty() && definition.typeLinks().givesResults());
  }

  static boolean mlirOperationImplementsInterface(Operation op, Pointer id) {
    return mlirOperationImplementsInterfaceStatic(op.opName(), op.context(), id);
  }

  static boolean mlirOperationImplementsInterfaceStatic(String name, Context context, Pointer id) {
    return id.equals(mlirInferTypeOpInterfaceTypeID()) && infersTypes(context.catalog().op(name));
  }

  static boolean mlirInferTypeOpInterfaceInferReturnTypes(
      String name,
      Context context,
      Optional<Location> location,
      List<Value> operands,
      Optional<DictionaryAttr> attributes,
      Pointer properties,
      List<Region> regions,
      Callback receive,
      Session session) {
    OpState state =
        new OpState(context.catalog().op(name), location.orElse(context.unknownLocation()));
    if (!infersTypes(state.definition())) {
      return false;
    }
    operands.forEach(state::pushOperand);
    attributes.ifPresent(
        given -> given.entries().forEach(entry -> StateFunctions.set(state, entry)));
    List<Type> types = session.attempt(state.location(), () -> infer(state, regions));
    if (types != null) {
      try (Arena arena = Arena.ofConfined()) {
        long[] handles = types.stream().mapToLong(session::handle).toArray();
        receive.call(handles.length, arena.allocateFrom(ValueLayout.JAVA_LONG, handles).address());
      }
    }
    return types != null;
  }

  /** Makes an op without results, with the regions' blocks on loan, to ask it for their types. */
  static List<Type> infer(OpState state, List<Region> regions) {
    Operation op = state.addRegions(regions.size()).create();
    for (int i = 0; i < regions.size(); i++) {
      op.regionAt(i).takeBlocks(regions.get(i));
    }
    try {
      if (infersTypes(op.definition())) {
        op.definition().verifyInputs(op);
        List<Type> types = op.impliedResultTypes();
        if (types != null) {
          return types;
        }
      }
      throw op.error("its result types cannot be inferred");
    } finally {
      for (int i = 0; i < regions.size(); i++) {
        regions.get(i).takeBlocks(op.regionAt(i));
      }
      op.erase();
    }
  }

  /** Fails, as for any op without the interface. */
  static boolean mlirInferShapedTypeOpInterfaceInferReturnTypes(String name, Context context) {
    return false;
  }
}
