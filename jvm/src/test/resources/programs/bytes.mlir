// Views of one buffer reach loads through a loop, a branch, a result and a copy.
func.func @pick(%c: i1, %a: memref<2xi32>, %b: memref<2xi32>) -> memref<2xi32> {
  cf.cond_br %c, ^done(%a : memref<2xi32>), ^done(%b : memref<2xi32>)
^done(%m: memref<2xi32>):
  return %m : memref<2xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %true = arith.constant true
  %bytes = memref.alloc() : memref<16xi8>
  %doubles = memref.view %bytes[%c0][] : memref<16xi8> to memref<2xf64>
  %ints = memref.view %bytes[%c8][] : memref<16xi8> to memref<2xi32>
  %x = arith.constant -2.5 : f64
  memref.store %x, %doubles[%c0] : memref<2xf64>
  memref.store %x, %doubles[%c1] : memref<2xf64>
  %top = memref.load %bytes[%c7] : memref<16xi8>
  vector.print %top : i8

  %plain = memref.alloc() : memref<2xi32>
  %carried = scf.for %i = %c0 to %c1 step %c1 iter_args(%m = %plain) -> memref<2xi32> {
    scf.yield %ints : memref<2xi32>
  }
  %picked = call @pick(%true, %carried, %plain) : (i1, memref<2xi32>, memref<2xi32>) -> memref<2xi32>
  %five = arith.constant 5 : i32
  %before = memref.atomic_rmw addi %five, %picked[%c1] : (i32, memref<2xi32>) -> i32
  vector.print %before : i32
  %copy = memref.alloc() : memref<2xi32>
  memref.copy %picked, %copy : memref<2xi32> to memref<2xi32>
  %after = memref.load %copy[%c1] : memref<2xi32>
  vector.print %after : i32
  return
}
