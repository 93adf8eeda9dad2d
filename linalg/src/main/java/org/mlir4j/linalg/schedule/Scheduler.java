package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.linalg.schedule.nest.Index;

/** The steps that schedules are made of, for the functions of one module. */
final class Scheduler {
  /** The least work, in scalar iterations, that repays warming up vector code. */
  static final long WORTH_VECTORIZING = 1 << 12;

  /** The least work that is worth handing to another thread. */
  static final long GRAIN = 1 << 14;

  private final Machine machine;
  private final Outlining outlining = new Outlining(new SymbolTables());
  private final Map<Object, Outlining.Outlined> shared = new HashMap<>();

  Scheduler(Machine machine) {
    this.machine = machine;
  }

  Machine machine() {
    return machine;
  }

  /** A function beside the one that holds an op. */
  Outlining.Outlined outline(
      Operation near,
      String purpose,
      List<Type> inputs,
      BiFunction<Builder, List<Value>, List<? extends Value>> body) {
    FuncOp parent = requireNonNull(near.ancestor(FuncOp.class));
    return outlining.outline(parent, parent.name() + "_" + purpose, near.location(), inputs, body);
  }

  /** A function that uses nothing from outside, made once for each module and name. */
  Outlining.Outlined shared(
      Operation near, String name, List<Type> inputs, BiConsumer<Builder, List<Value>> body) {
    FuncOp parent = requireNonNull(near.ancestor(FuncOp.class));
    Object key = List.of(requireNonNull(parent.parentOp()), name);
    Outlining.Outlined function = shared.get(key);
    if (function == null) {
      function =
          outlining.outline(
              parent,
              name,
              near.context().unknownLocation(),
              inputs,
              (builder, arguments) -> {
                body.accept(builder, arguments);
                return List.of();
              });
      shared.put(key, function);
    }
    return function;
  }

  /** Builds loops from 0 whose iterations are independent. */
  void spread(Builder builder, List<Index> counts, Consumer<List<Index>> body) {
    if (counts.isEmpty()) {
      body.accept(List.of());
    } else if (machine.threads()) {
      Scf.parallelLoop(
          builder,
          Collections.nCopies(counts.size(), Arith.constantIndex(builder, 0)),
          Index.values(counts),
          Collections.nCopies(counts.size(), Arith.constantIndex(builder, 1)),
          (_, indices) -> body.accept(Index.of(builder, indices)));
    } else {
      Index.nest(counts, body);
    }
  }
}
