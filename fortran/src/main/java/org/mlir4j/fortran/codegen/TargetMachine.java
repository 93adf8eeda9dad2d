package org.mlir4j.fortran.codegen;

import java.util.List;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.layout.LayoutString;

/**
 * The one target that FIR is lowered for, x86-64 Linux, and the attributes by which a module names
 * it.
 */
final class TargetMachine {
  private static final String TRIPLE = "x86_64-unknown-linux-gnu";
  static final String LAYOUT =
      "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128";

  private TargetMachine() {}

  /**
   * Records the options of a pass that are not empty in the module, and throws unless its target is
   * this one.
   */
  static void settle(Operation module, String triple, String cpu, String tuning, String features) {
    Context context = module.context();
    set(module, Llvm.TARGET_TRIPLE, triple);
    set(module, "fir.target_cpu", cpu);
    set(module, "fir.tune_cpu", tuning);
    if (!features.isEmpty()) {
      module.setAttribute(
          "fir.target_features",
          Llvm.targetFeaturesAttr(context, List.of(features.split(",", -1))));
    }
    verify(module);
    if (module.attribute(Dlti.DATA_LAYOUT) == null) {
      String layout =
          module.attribute(Llvm.DATA_LAYOUT) instanceof StringAttr given ? given.value() : "";
      module.setAttribute(Llvm.DATA_LAYOUT, StringAttr.get(context, layout));
      module.setAttribute(Dlti.DATA_LAYOUT, LayoutString.parse(context, layout).spec());
    }
  }

  /** Gives a module this target's triple and data layout where it names none. */
  static void fillIn(Operation module) {
    if (!(module.attribute(Llvm.DATA_LAYOUT) instanceof StringAttr layout)
        || layout.value().isEmpty()) {
      module.setAttribute(Dlti.DATA_LAYOUT, null);
      set(module, Llvm.DATA_LAYOUT, LAYOUT);
    }
    if (module.attribute(Llvm.TARGET_TRIPLE) == null) {
      set(module, Llvm.TARGET_TRIPLE, TRIPLE);
    }
  }

  static void verify(Operation module) {
    if (module.attribute(Llvm.TARGET_TRIPLE) instanceof StringAttr triple
        && !triple.value().matches("|native|(x86_64|amd64)(-\\w+)?-linux(-gnu|-musl)?")) {
      throw MlirException.at(
          module.location(),
          "FIR is lowered only for x86-64 Linux, and this module is for %s",
          triple);
    }
    if (module.attribute("fir.kindmap") instanceof StringAttr kinds && !kinds.value().isEmpty()) {
      throw MlirException.at(
          module.location(),
          "FIR is lowered only with the usual sizes of kinds, and this module has the map %s",
          kinds);
    }
  }

  static void set(Operation module, String name, String value) {
    if (!value.isEmpty()) {
      module.setAttribute(name, StringAttr.get(module.context(), value));
    }
  }
}
