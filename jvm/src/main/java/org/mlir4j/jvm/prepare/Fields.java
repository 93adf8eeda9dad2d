package org.mlir4j.jvm.prepare;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.jvm.analysis.PlainAccess;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;

/**
 * Loads and stores a small struct on the stack field by field, so that {@code sroa} can take it
 * apart. A complex variable of Fortran is such a struct.
 */
final class Fields {
  private static final int MOST_FIELDS = 8;

  private Fields() {}

  static void run(ModuleOp module) {
    for (AllocaOp slot : module.findAll(AllocaOp.class)) {
      List<Operation> users = List.copyOf(slot.result().users());
      if (slot.elementType() instanceof StructType struct
          && users.stream().anyMatch(GEPOp.class::isInstance)
          && struct.fields().size() <= MOST_FIELDS
          && struct.fields().stream().noneMatch(LlvmType::isAggregate)) {
        for (Operation user : users) {
          PlainAccess access = PlainAccess.of(user);
          if (access != null && access.data().type() == struct) {
            Builder builder = Builder.before(user).locateAt(user);
            if (user.resultCount() > 0) {
              load(builder, access, struct);
            } else {
              store(builder, access, struct);
            }
            user.erase();
          }
        }
      }
    }
  }

  /** load p → {load p.0, load p.1, ...} */
  private static void load(Builder builder, PlainAccess load, StructType struct) {
    Value whole = Llvm.mlirPoison(builder, struct);
    for (int i = 0; i < struct.fields().size(); i++) {
      whole =
          Llvm.insertvalue(
              builder,
              whole,
              Llvm.load(builder, struct.fields().get(i), field(builder, load.address(), struct, i)),
              new long[] {i});
    }
    load.data().replaceUsesWith(whole);
  }

  /** store x, p → store x.0, p.0; store x.1, p.1; ... */
  private static void store(Builder builder, PlainAccess store, StructType struct) {
    for (int i = 0; i < struct.fields().size(); i++) {
      Llvm.store(
          builder,
          Llvm.extractvalue(builder, store.data(), new long[] {i}),
          field(builder, store.address(), struct, i));
    }
  }

  private static Value field(Builder builder, Value address, StructType struct, int field) {
    return Llvm.getelementptr(
        builder, address.type(), address, List.of(), new int[] {0, field}, struct);
  }
}
