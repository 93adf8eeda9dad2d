package org.mlir4j.capi;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;

/** Values and their uses. */
final class ValueFunctions {
  private ValueFunctions() {}

  static boolean mlirValueIsABlockArgument(Value value) {
    return value instanceof BlockArgument;
  }

  static boolean mlirValueIsAOpResult(Value value) {
    return value instanceof OpResult;
  }

  static Block mlirBlockArgumentGetOwner(BlockArgument argument) {
    return argument.parentBlock();
  }

  static long mlirBlockArgumentGetArgNumber(BlockArgument argument) {
    return argument.index();
  }

  static void mlirBlockArgumentSetType(BlockArgument argument, Type type) {
    argument.setType(type);
  }

  static void mlirBlockArgumentSetLocation(BlockArgument argument, Location location) {
    argument.setLocation(location);
  }

  static Operation mlirOpResultGetOwner(OpResult result) {
    return result.owner();
  }

  static long mlirOpResultGetResultNumber(OpResult result) {
    return result.index();
  }

  static Type mlirValueGetType(Value value) {
    return value.type();
  }

  static void mlirValueSetType(Value value, Type type) {
    value.setType(type);
  }

  static Location mlirValueGetLocation(Value value) {
    return value.location();
  }

  static @Nullable Use mlirValueGetFirstUse(Value value) {
    return value.firstUse();
  }

  static void mlirValueReplaceAllUsesOfWith(Value old, Value replacement) {
    old.replaceUsesWith(replacement);
  }

  static void mlirValueReplaceAllUsesExcept(
      Value old, Value replacement, List<Operation> exceptions) {
    Set<Operation> kept = new HashSet<>(exceptions);
    for (Use use : old.uses()) {
      if (!kept.contains(use.owner())) {
        use.set(replacement);
      }
    }
  }

  static boolean mlirOpOperandIsNull(Pointer use) {
    return use.address() == 0;
  }

  static Value mlirOpOperandGetValue(Use use) {
    return use.value();
  }

  static Operation mlirOpOperandGetOwner(Use use) {
    return use.owner();
  }

  static int mlirOpOperandGetOperandNumber(Use use) {
    return use.index();
  }

  static @Nullable Use mlirOpOperandGetNextUse(Optional<Use> use) {
    return use.map(Use::next).orElse(null);
  }
}
