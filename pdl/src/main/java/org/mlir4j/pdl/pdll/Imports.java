package org.mlir4j.pdl.pdll;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Callable;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ods.TableGenConstraints;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.ods.tablegen.Records;
import org.mlir4j.pdl.Actions;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.engine.Arguments;
import org.mlir4j.pdl.engine.Natives;
import org.mlir4j.pdl.pdll.syntax.Span;

/** What the included TableGen files define: ops, and constraints on attributes, types and ops. */
final class Imports {
  private static final Map<String, Class<? extends Trait>> INTERFACES =
      Map.of(
          "BranchOpInterface",
          Branch.class,
          "CallOpInterface",
          Call.class,
          "CallableOpInterface",
          Callable.class,
          "CastOpInterface",
          Cast.class,
          "FunctionOpInterface",
          FunctionLike.class,
          "LoopLikeOpInterface",
          LoopLike.class,
          "RegionBranchOpInterface",
          RegionBranch.class,
          "RegionBranchTerminatorOpInterface",
          RegionBranchTerminator.class,
          "SymbolOpInterface",
          Symbol.class,
          "ViewLikeOpInterface",
          ViewLike.class);

  private final Map<String, Def> ops = new HashMap<>();
  private final Map<String, Imported> constraints = new HashMap<>();

  private record Imported(Def def, SourceFile source, Records records) {}

  void add(SourceFile source, Records records, Span include, Scope scope) {
    for (Def def : records.all()) {
      EntityKind kind =
          def.isA("Attr")
              ? EntityKind.ATTRIBUTE
              : def.isA("Type")
                  ? EntityKind.TYPE
                  : def.isA("OpInterface") ? EntityKind.OPERATION : null;
      if (def.isA("Op")) {
        String dialect = def.def("opDialect").string("name");
        ops.putIfAbsent((dialect.isEmpty() ? "" : dialect + ".") + def.string("opName"), def);
      } else if (kind != null && !def.isAnonymous() && !def.isA("DeclareInterfaceMethods")) {
        Variable subject = new Variable(include, Sort.of(kind), List.of());
        if (scope.offer(
            new Callee(def.name(), false, List.of(subject), List.of(), Sort.Product.EMPTY, null),
            def.location())) {
          constraints.put(def.name(), new Imported(def, source, records));
        }
      }
    }
  }

  @Nullable Signature signature(@Nullable String opName) {
    Def op = ops.get(opName);
    return op == null ? null : Signature.of(op);
  }

  /** Those of the constraints that the patterns call and that need no C++. */
  Natives natives(ModuleOp patterns) {
    Natives natives = new Natives();
    Set<String> seen = new HashSet<>();
    Map<Records, TableGenConstraints> readers = new HashMap<>();
    for (Actions.ApplyNativeConstraintOp call :
        patterns.findAll(Actions.ApplyNativeConstraintOp.class)) {
      Imported imported = seen.add(call.name()) ? constraints.get(call.name()) : null;
      if (imported != null && imported.def.isA("OpInterface")) {
        natives.constraint(
            call.name(), hasInterface(imported.def.string("cppInterfaceName"), call));
      } else if (imported != null) {
        Predicate<Uniqued> test =
            readers
                .computeIfAbsent(
                    imported.records,
                    records -> new TableGenConstraints(call.context(), imported.source, records))
                .test(imported.def);
        boolean isType = imported.def.isA("Type");
        if (test != null) {
          natives.constraint(
              call.name(), given -> test.test(isType ? given.type(0) : given.attribute(0)));
        }
      }
    }
    return natives;
  }

  /**
   * An op has an interface if its record lists it, or if it has the trait that stands for it here.
   */
  private Predicate<Arguments> hasInterface(String name, Operation call) {
    Map<String, Boolean> listed = new HashMap<>();
    ops.forEach((opName, op) -> listed.put(opName, lists(op, name)));
    Class<? extends Trait> trait = INTERFACES.get(name);
    return given -> {
      Operation op = given.op(0);
      Boolean known = listed.get(op.opName());
      if (known == null && trait == null && op.definition().isRegistered()) {
        throw MlirException.at(
            call.location(),
            "whether '%s' has %s is not known; include the TableGen file that defines the op",
            op.opName(),
            name);
      }
      return known != null ? known : trait != null && op.has(trait);
    };
  }

  private static boolean lists(Def op, String name) {
    Set<Def> seen = new HashSet<>();
    for (Deque<Def> pending = new ArrayDeque<>(List.of(op)); !pending.isEmpty(); ) {
      Def def = pending.pop();
      if (def.has("cppInterfaceName") && def.string("cppInterfaceName").equals(name)) {
        return true;
      }
      Stream.of("traits", "baseInterfaces")
          .filter(def::has)
          .flatMap(field -> def.defs(field).stream())
          .filter(seen::add)
          .forEach(pending::push);
    }
    return false;
  }
}
