func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %n = arith.constant 100001 : index
  %start = arith.constant 1000 : index
  %none = arith.constant -1 : index

  // The second reduction keeps its right operand, so it shows the order.
  %r:2 = scf.parallel (%i, %j) = (%c0, %c1) to (%c3, %n) step (%c1, %c7) init (%start, %none) -> (index, index) {
    %v = arith.muli %i, %j : index
    scf.reduce(%v, %v : index, index) {
    ^bb0(%a: index, %b: index):
      %sum = arith.addi %a, %b : index
      scf.reduce.return %sum : index
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  vector.print %r#0 : index
  vector.print %r#1 : index

  %empty = scf.parallel (%i) = (%c7) to (%c3) step (%c1) init (%start) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  vector.print %empty : index

  %one = arith.constant 1 : i64
  %zero = arith.constant 0 : i64
  %counter = memref.alloc() : memref<i64>
  memref.store %zero, %counter[] : memref<i64>
  scf.forall (%i) in (%n) {
    scf.forall (%j) in (3) {
      %old = memref.atomic_rmw addi %one, %counter[] : (i64, memref<i64>) -> i64
    }
  }
  %count = memref.load %counter[] : memref<i64>
  vector.print %count : i64

  %total = affine.parallel (%i, %j) = (0, 0) to (300, 300) reduce ("addi") -> i64 {
    %product = arith.muli %i, %j : index
    %v = arith.index_cast %product : index to i64
    affine.yield %v : i64
  }
  vector.print %total : i64

  scf.forall (%i) in (4) {
    scf.for %j = %c0 to %c1 step %c1 {
      vector.print %i : index
    }
  }
  return
}
