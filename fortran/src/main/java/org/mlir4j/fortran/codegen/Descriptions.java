package org.mlir4j.fortran.codegen;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.fortran.GlobalOp;
import org.mlir4j.fortran.transform.Names;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.llvm.Llvm;

/**
 * The globals that describe derived types to the runtime. They are found before any is lowered, so
 * that threads can share this.
 */
final class Descriptions {
  private final Map<String, Operation> globals = new HashMap<>();
  private final Map<Operation, SymbolRefAttr> names = new HashMap<>();
  private final Map<RecordType, Optional<SymbolRefAttr>> found = new ConcurrentHashMap<>();

  Descriptions(Operation module) {
    collect(module);
  }

  private void collect(Operation module) {
    for (Block block : module.regionAt(0)) {
      for (Operation op : block) {
        if (op instanceof GlobalOp || op instanceof org.mlir4j.llvm.GlobalOp) {
          StringAttr name = op.as(Symbol.class).symbolName();
          globals.put(name.value(), op);
          names.put(op, SymbolRefAttr.get(name));
        } else if (op.has(SymbolScope.class)) {
          collect(op);
        }
      }
    }
  }

  /**
   * The address of a derived type's description. It is null for other types, and for those of which
   * descriptions are made.
   */
  Value addressOf(Emission code, Type type) {
    if (type instanceof RecordType record) {
      Optional<SymbolRefAttr> name =
          found.computeIfAbsent(
              record,
              _ -> Optional.ofNullable(Names.descriptionOf(record, globals::get)).map(names::get));
      if (name.isPresent()) {
        return Llvm.mlirAddressof(code.rewriter(), code.pointer(), name.get());
      }
      if (!record.name().startsWith("_QM__fortran_type_info")) {
        throw MlirException.at(
            code.rewriter().location(),
            "the module has no global that describes the derived type '%s'",
            record.name());
      }
    }
    return Llvm.mlirZero(code.rewriter(), code.pointer());
  }
}
