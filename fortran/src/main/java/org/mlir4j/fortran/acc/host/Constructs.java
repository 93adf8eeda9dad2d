package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.fortran.acc.AccOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.fortran.acc.Privatizing;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.rewrite.Rewriter;

/**
 * Replaces constructs by their code, which one thread runs between the making and the finishing of
 * their copies.
 */
final class Constructs {
  private final Host host;

  Constructs(Host host) {
    this.host = host;
  }

  void lower(AccOp op) {

    if (op.has(AutomaticAllocationScope.class)) {
      Bodies.spill(op.regionAt(0))
          .forEach(memref ->
              MemRef.dealloc(
                  Builder.before(op.regionAt(0).entry().terminator()).locateAt(op), memref));
    }
    Rewriter b = Edits.at(op, new Rewriter(op.context()));
    if (op instanceof LoopOp loop && !loop.step().isEmpty()) {
      if (loop.resultCount() > 0) {
        throw loop.error("a loop with counters cannot have results on the host");
      }
      List<Span> spans = Span.of(loop, b);
      withCopies(
          loop,
          Stream.concat(loop.privateOperands().stream(), loop.reductionOperands().stream())
              .toList(),
          b,
          () -> nest(loop, spans, List.of(), b));
      b.erase(op);
      return;
    }
    if (!op.regionAt(0).isEmpty() && op.regionAt(0).entry().argumentCount() > 0) {
      throw op.error("nothing gives its region arguments");
    }
    List<Value> results = new ArrayList<>();
    withCopies(
        op,
        op instanceof Privatizing construct ? construct.copies() : List.of(),
        b,
        () -> results.addAll(Bodies.inline(op.regionAt(0), List.of(), b)));
    if (op.resultCount() > 0 && !Value.haveSameTypes(results, op.allResults())) {
      throw op.error("it must yield its results");
    }
    b.replace(op, results.subList(0, op.resultCount()));
  }

  /** Each iteration starts with fresh {@code firstprivate} copies, as {@code local_init} asks. */
  private void nest(LoopOp loop, List<Span> spans, List<Value> counters, Builder b) {
    int d = counters.size();
    if (d == spans.size()) {
      withCopies(
          loop, loop.firstprivateOperands(), b, () -> Bodies.inline(loop.region(), counters, b));
      return;
    }
    host.times(
        b,
        spans.get(d).trips(),
        trip -> {
          Value counter =
              Host.resize(b, loop.region().entry().argument(d).type(), spans.get(d).after(b, trip));
          nest(loop, spans, Stream.concat(counters.stream(), Stream.of(counter)).toList(), b);
        });
  }

  private void withCopies(Operation construct, List<Value> clauses, Builder b, Runnable code) {
    List<Copy> copies = new ArrayList<>();
    for (Value clause : clauses) {
      Copy copy = Copy.make(Copy.clauseOf(clause), host.symbols, b);
      copies.add(copy);
      for (Use use : clause.uses()) {
        if (use.owner() != construct && construct.holds(use.owner())) {
          use.set(copy.value());
        }
      }
    }
    code.run();
    for (Copy copy : copies) {
      copy.combineInto(copy.clause().var(), b);
      copy.destroy(b);
    }
  }
}
