// A little of everything, so that the AOT cache holds what commands usually need.
memref.global "private" constant @table : memref<4xf32> = dense<[1.5, -2.0, 3.25e-3, 4.0]>
memref.global "private" @bytes : memref<2xi16> = dense<"0x01000200">
func.func private @printMemrefF32(memref<*xf32>)
func.func private @printF64(f64)
func.func private @printNewline()
func.func private @rtclock() -> f64

func.func private @integers(%a: i64, %b: i32) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %seven = arith.constant 7 : i64
  %wide = arith.extsi %b : i32 to i64
  %unsigned = arith.extui %b : i32 to i64
  %0 = arith.addi %one, %a overflow<nsw> : i64
  %1 = arith.addi %0, %seven : i64
  %2 = arith.subi %1, %wide : i64
  %3 = arith.muli %2, %one : i64
  %4 = arith.andi %3, %seven : i64
  %5 = arith.ori %4, %one : i64
  %6 = arith.xori %unsigned, %5 : i64
  %7 = arith.divsi %6, %5 : i64
  %8 = arith.remui %7, %seven : i64
  %9 = arith.shli %8, %one : i64
  %10 = arith.shrui %9, %4 : i64
  %11 = arith.floordivsi %10, %seven : i64
  %12 = arith.maxsi %11, %zero : i64
  %13 = math.ctpop %12 : i64
  %14 = arith.muli %seven, %seven : i64
  %narrow = arith.trunci %13 : i64 to i24
  %back = arith.extui %narrow : i24 to i64
  %less = arith.cmpi slt, %back, %14 : i64
  %again = arith.cmpi slt, %back, %14 : i64
  %chosen = arith.select %again, %back, %a : i64
  cf.cond_br %less, ^side, ^join(%chosen : i64)
^side:
  cf.assert %less, "less"
  cf.br ^join(%a : i64)
^join(%result: i64):
  return %result : i64
}

func.func private @reals(%x: f64, %n: i32) -> f64 {
  %half = arith.constant 0.5 : f64
  %odd = arith.constant 0.123456789012 : f64
  %y = arith.sitofp %n : i32 to f64
  %0 = arith.addf %x, %y fastmath<contract> : f64
  %1 = arith.mulf %half, %odd : f64
  %2 = arith.divf %0, %1 : f64
  %3 = arith.subf %2, %half : f64
  %4 = math.absf %3 : f64
  %5 = math.sqrt %4 : f64
  %6 = math.exp %half : f64
  %7 = arith.maximumf %5, %6 : f64
  %z = complex.create %7, %x : complex<f64>
  %square = complex.mul %z, %z : complex<f64>
  %re = complex.re %square : complex<f64>
  %nan = arith.cmpf uno, %re, %re : f64
  %8 = arith.select %nan, %half, %re : f64
  %bits = arith.bitcast %8 : f64 to i64
  %9 = arith.uitofp %bits : i64 to f64
  return %9 : f64
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = index.constant 4
  %none = arith.constant 0 : i64
  %three = arith.constant 3 : i32
  %table = memref.get_global @table : memref<4xf32>
  %grid = memref.alloc(%c4) : memref<?x4xf32>
  %rows = memref.dim %grid, %c0 : memref<?x4xf32>
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to 4 {
      %k = affine.apply affine_map<(d0) -> ((d0 + 1) mod 4)>(%j)
      %v = affine.load %table[%k] : memref<4xf32>
      affine.store %v, %grid[%i, %j] : memref<?x4xf32>
    }
  }
  %row = memref.subview %grid[1, 0] [1, 4] [1, 1] : memref<?x4xf32> to memref<4xf32, strided<[1], offset: 4>>
  %copy = memref.alloca() : memref<4xf32>
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %v = memref.load %row[%i] : memref<4xf32, strided<[1], offset: 4>>
    memref.store %v, %copy[%i] : memref<4xf32>
  }
  %sum = scf.for %i = %c0 to %rows step %c1 iter_args(%so_far = %none) -> (i64) {
    %n = arith.index_cast %i : index to i32
    %first = arith.cmpi eq, %i, %c0 : index
    %next = scf.if %first -> (i64) {
      scf.yield %so_far : i64
    } else {
      %r = func.call @integers(%so_far, %n) : (i64, i32) -> i64
      scf.yield %r : i64
    }
    scf.yield %next : i64
  }
  %left:2 = scf.while (%n = %c4, %s = %sum) : (index, i64) -> (index, i64) {
    %more = arith.cmpi sgt, %n, %c0 : index
    scf.condition(%more) %n, %s : index, i64
  } do {
  ^bb0(%n: index, %s: i64):
    %fewer = index.sub %n, %c1
    scf.yield %fewer, %s : index, i64
  }
  %now = call @rtclock() : () -> f64
  %real = call @reals(%now, %three) : (f64, i32) -> f64
  %unranked = memref.cast %copy : memref<4xf32> to memref<*xf32>
  call @printMemrefF32(%unranked) : (memref<*xf32>) -> ()
  call @printF64(%real) : (f64) -> ()
  call @printNewline() : () -> ()
  vector.print %left#1 : i64
  vector.print %real : f64
  vector.print str "done\n"
  memref.dealloc %grid : memref<?x4xf32>
  return
}
