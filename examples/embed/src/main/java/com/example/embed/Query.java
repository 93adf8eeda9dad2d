package com.example.embed;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.jvm.Jit;

/** A filter and a sum over three columns of equal length, compiled to one loop. */
public interface Query {
  /** Runs the query on the caller's arrays, which are not copied. */
  double run(double[] price, double[] discount, double[] quantity);

  /** Compiles {@code select sum(term) where condition}. */
  static Query sum(String term, String condition) {
    Context context = Context.create();
    ModuleOp module = context.parse("");
    MemRefType column = MemRefType.get(context.f64(), ShapedType.DYNAMIC);
    Func.function(
        module,
        "run",
        Collections.nCopies(3, column),
        List.of(context.f64()),
        (b, columns) -> {
          Value zero = Arith.constantFloat(b, context.f64(), 0);
          return Scf.forLoop(
              b,
              Arith.constantIndex(b, 0),
              MemRef.dim(b, columns.getFirst(), 0),
              Arith.constantIndex(b, 1),
              List.of(zero),
              (body, i, total) -> {
                Map<String, Value> row =
                    Map.of(
                        "price",
                        MemRef.load(body, columns.get(0), i),
                        "discount",
                        MemRef.load(body, columns.get(1), i),
                        "quantity",
                        MemRef.load(body, columns.get(2), i));
                Value counted =
                    Arith.select(
                        body,
                        Expression.build(body, row, condition),
                        Expression.build(body, row, term),
                        zero);
                // The flag lets the sum be reordered, and so be done in vector registers.
                return List.of(
                    Arith.addf(body, total.getFirst(), counted, Set.of(FastMath.REASSOC)));
              });
        });
    return Jit.compile(module).bind(Query.class);
  }
}
