package org.mlir4j.gpu.spirv.binary;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.gpu.spirv.attribute.CapabilityCases;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.VerCapExtAttr;
import org.mlir4j.gpu.spirv.attribute.VersionCases;
import org.mlir4j.gpu.spirv.op.EntryPointOp;
import org.mlir4j.gpu.spirv.op.ExecutionModeOp;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.Graphs;
import org.mlir4j.gpu.spirv.op.Specialization;
import org.mlir4j.gpu.spirv.op.SpirvFuncOp;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Symbol;

/** Writes a module: what it requires, and each op that stands directly in it. */
final class ModuleWriter {
  final Sections out = new Sections();
  final TypeWriter types;
  final ConstantWriter constants;
  private final SpirvModuleOp module;
  private final SymbolTable symbols;
  private final Map<OpDefinition, Form> forms = new HashMap<>();

  /** For each global that was started, whether it is finished. */
  private final Map<Operation, Boolean> written = new HashMap<>();

  ModuleWriter(SpirvModuleOp module) {
    this.module = module;
    symbols = new SymbolTable(module);
    types = new TypeWriter(module.context(), out);
    constants = new ConstantWriter(out, types);
  }

  byte[] write() {
    VerCapExtAttr triple = module.vceTriple();
    if (triple == null) {
      throw module.error(
          "it does not say which version and capabilities it requires; --spirv-update-vce works that out");
    }
    triple
        .capabilities()
        .forEach(each ->
            out.requirements.emit(Codes.CAPABILITY, (int) CapabilityCases.DEFINITION.value(each)));
    triple
        .extensions()
        .forEach(each ->
            out.requirements
                .begin(Codes.EXTENSION)
                .add(StringAttr.get(module.context(), each.toString()))
                .end());
    Words model = new Words();
    model.emit(
        Codes.MEMORY_MODEL, number(module, "addressing_model"), number(module, "memory_model"));
    for (Operation op : module.body()) {
      try {
        write(op);
      } catch (MlirException e) {
        throw e.orAt(op.location());
      }
    }
    types.markBlocks();
    return out.join((int) VersionCases.DEFINITION.value(triple.version()), model);
  }

  /** The number of an enum that is a property. */
  static int number(Operation op, String property) {
    return Enumerants.number(requireNonNull(op.attribute(property)));
  }

  Form form(Operation op) {
    Form form = forms.computeIfAbsent(op.definition(), Form::of);
    if (form == null) {
      throw op.error("it is no instruction of SPIR-V");
    }
    return form;
  }

  private void write(Operation op) {
    switch (op) {
      case SpirvFuncOp function -> new FunctionWriter(this).write(function);
      case Graphs.GraphOp graph -> new FunctionWriter(this).write(graph);
      case EntryPointOp entry ->
          entryPoint(
              out.entryPoints.begin(Codes.ENTRY_POINT).add(number(op, "execution_model")),
              entry.fn(),
              entry.variables());
      case Graphs.GraphEntryPointOp entry ->
          entryPoint(
              out.graphEntryPoints.begin(Codes.GRAPH_ENTRY_POINT), entry.fn(), entry.variables());
      case ExecutionModeOp mode -> executionMode(mode);
      case GlobalVariableOp _, Specialization.SpecConstant _ -> global(op);
      default -> {
        if (!op.has(Pure.class)) {
          throw op.error("it cannot stand outside a function");
        }
      }
    }
  }

  private Operation resolve(SymbolRefAttr name) {
    Operation found = symbols.lookUp(name.leaf());
    if (found == null) {
      throw MlirException.of("the module has no %s", name);
    }
    return found;
  }

  private void entryPoint(Words start, SymbolRefAttr function, List<SymbolRefAttr> variables) {
    start.add(symbol(function)).add(function.leaf());
    variables.forEach(name -> start.add(symbol(name)));
    start.end();
  }

  private void executionMode(ExecutionModeOp mode) {
    boolean takesIds = mode.executionMode().toString().endsWith("Id");
    int[] values =
        takesIds ? Arrays.stream(mode.values()).map(types::word).toArray() : mode.values();
    out.executionModes
        .begin(takesIds ? Codes.EXECUTION_MODE_ID : Codes.EXECUTION_MODE)
        .add(symbol(mode.fn()))
        .add(number(mode, "execution_mode"))
        .add(values)
        .end();
  }

  /** The id of a symbol that may be declared later. */
  int symbol(SymbolRefAttr name) {
    resolve(name);
    return out.symbol(name.leaf());
  }

  /** The id of a variable or a specialization constant, which is declared now if it was not. */
  int global(SymbolRefAttr name) {
    return global(resolve(name));
  }

  private int global(Operation op) {
    StringAttr name = op.as(Symbol.class).symbolName();
    int id = out.symbol(name);
    Boolean finished = written.putIfAbsent(op, false);
    if (finished == null) {
      declare(op, id);
      out.name(id, name);
      Decorations.write(out.decorations, id, op, op.allAttributes());
      written.put(op, true);
    } else if (!finished) {
      throw op.error("it is made of itself");
    }
    return id;
  }

  private void declare(Operation op, int id) {
    if (op instanceof GlobalVariableOp variable) {
      SymbolRefAttr initializer = variable.initializer();
      Words operands =
          new Words()
              .add(types.ofVariable(variable.type()))
              .add(id)
              .add(TypeWriter.storage(variable.type()));
      out.globals.emit(
          Codes.VARIABLE,
          (initializer == null ? operands : operands.add(global(initializer))).toArray());
    } else if (op instanceof Specialization.SpecConstantOp scalar) {
      WideInt bits = ConstantWriter.bits(scalar.defaultValue());
      int type = types.id(scalar.type());
      if (bits.width() == 1) {
        out.globals.emit(
            bits.isZero() ? Codes.SPEC_CONSTANT_FALSE : Codes.SPEC_CONSTANT_TRUE, type, id);
      } else {
        out.globals
            .begin(Codes.SPEC_CONSTANT)
            .add(type)
            .add(id)
            .add(Words.literal(bits, scalar.type()))
            .end();
      }
    } else {
      Specialization.Aggregate composite = (Specialization.Aggregate) op;
      int type = types.id(composite.type());
      int[] members = composite.members().stream().mapToInt(this::global).toArray();
      out.globals
          .begin(
              op instanceof Specialization.SpecConstantCompositeOp
                  ? Codes.SPEC_CONSTANT_COMPOSITE
                  : Codes.SPEC_CONSTANT_REPLICATE)
          .add(type)
          .add(id)
          .add(members)
          .end();
    }
  }
}
