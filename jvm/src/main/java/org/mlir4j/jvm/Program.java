package org.mlir4j.jvm;

import java.util.Map;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.Location;
import org.mlir4j.jvm.code.Classes;

/**
 * A compiled module. Its globals keep their values from call to call, and several threads may call
 * it at once.
 */
public final class Program {
  private final Location location;
  private final Map<String, CompiledFunction> functions;
  private final Classes classes;

  Program(Location location, Map<String, CompiledFunction> functions, Classes classes) {
    this.location = location;
    this.functions = functions;
    this.classes = classes;
  }

  /**
   * The function of this name.
   *
   * @throws MlirException if the module defines none
   */
  public CompiledFunction function(String name) {
    CompiledFunction function = functions.get(name);
    if (function == null) {
      throw MlirException.at(location, "the module defines no function @%s", name);
    }
    return function;
  }

  int largestMethod() {
    return classes.largestRoutine();
  }
}
