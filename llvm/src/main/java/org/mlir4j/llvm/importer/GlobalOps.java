package org.mlir4j.llvm.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.location.Location;

/** Makes the ops for globals, once the whole file is known. */
final class GlobalOps {
  private static final String COMDATS = "__llvm_global_comdat";

  private final Unit unit;
  private final Context context;

  GlobalOps(Unit unit) {
    this.unit = unit;
    context = unit.context;
  }

  /** The table of the comdats that globals are in, or null if there are none. */
  @Nullable Operation comdats(Location location) {
    Set<Unit.Comdat> used = new LinkedHashSet<>();
    for (Global.Kind kind : List.of(Global.Kind.VARIABLE, Global.Kind.FUNCTION)) {
      for (Global global : unit.globals) {
        if (global.kind == kind && global.comdat != null) {
          used.add(comdat(global));
        }
      }
    }
    if (used.isEmpty()) {
      return null;
    }
    OpState table = unit.state("comdat", location).setProperty("sym_name", COMDATS);
    Block body = table.addRegion().addBlock();
    used.forEach(comdat ->
        body.append(
            unit.state("comdat_selector", location)
                .setAttribute("sym_name", comdat.name())
                .setProperty("comdat", comdat.kind())
                .create()));
    return table.create();
  }

  private Unit.Comdat comdat(Global global) {
    Unit.Comdat comdat = unit.comdats.get(global.comdat);
    if (comdat == null) {
      throw unit.error(global.offset, "'$%s' is not defined", global.comdat);
    }
    return comdat;
  }

  /** The op, with a body if it is a function that has one. */
  Operation create(Global global, @Nullable Region body) {
    OpState state = global.state();
    if (global.comdat != null) {
      state.setAttribute(
          "comdat",
          SymbolRefAttr.get(List.of(StringAttr.get(context, COMDATS), comdat(global).name())));
    }
    Constant value = global.value;
    switch (global.kind) {
      case FUNCTION -> {
        FunctionAttributes.onFunction(unit, state, global.attributes);
        if (value != null) {
          state.setAttribute("personality", symbol(value, "a personality"));
        }
        state.addRegion(body != null ? body : new Region());
      }
      case IFUNC ->
          state
              .setAttribute("resolver", symbol(requireNonNull(value), "a resolver"))
              .setProperty("resolver_type", value.type);
      case ALIAS -> initialize(state, requireNonNull(value));
      case VARIABLE -> {
        if (value != null && global.name.text.matches("llvm\\.global_[cd]tors")) {
          return structors(global, value);
        }
        FunctionAttributes.passOn(
            unit, state, "target_specific_attrs", global.attributes.flatten());
        Attribute whole = value == null ? null : ConstantValues.of(value);
        if (value != null && whole == null) {
          initialize(state, value);
        } else {
          state.setProperty("value", whole).addRegion();
        }
      }
    }
    return state.create();
  }

  private static SymbolRefAttr symbol(Constant address, String role) {
    Global global = address.global();
    if (global == null) {
      throw MlirException.of("%s must be a function's name", role);
    }
    return global.reference();
  }

  private void initialize(OpState state, Constant value) {
    Block block = state.addRegion().addBlock();
    Value result = new ConstantPool(unit, block).valueOf(value, state.location());
    block.append(unit.state("return", state.location()).addOperand(result).create());
  }

  private Operation structors(Global global, Constant table) {
    List<SymbolRefAttr> functions = new ArrayList<>();
    List<Integer> priorities = new ArrayList<>();
    List<Attribute> data = new ArrayList<>();
    for (Constant entry : table.operands) {
      IntegerAttr priority =
          entry.operands.size() == 3 ? entry.operands.getFirst().integer() : null;
      if (priority == null) {
        throw MlirException.of(
            "an entry of '@%s' holds a priority, a function and its data", global.name);
      }
      priorities.add((int) priority.longValue());
      functions.add(symbol(entry.operands.get(1), "a constructor or destructor"));
      data.add(
          entry.operands.get(2).isZero()
              ? unit.attribute("zero").build()
              : symbol(entry.operands.get(2), "its data"));
    }
    String kind = global.name.text.substring("llvm.global_".length());
    return unit.state("mlir.global_" + kind, global.state().location())
        .setProperty(kind, functions)
        .setProperty("priorities", priorities)
        .setAttribute("data", ArrayAttr.get(context, data))
        .create();
  }
}
