// The host and kernels change one buffer in turns, through views, and kernels count with atomics.
// PRINTS: ( ( 15, 1, 0 ), ( 0, 8, 0 ) )
// PRINTS: 384
func.func private @double(%column: memref<2xi32, strided<[3], offset: ?>>, %count: memref<i32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c32 = arith.constant 32 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c2) threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %one = arith.constant 1 : i32
    %old = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    %c0 = arith.constant 0 : index
    %first = arith.cmpi eq, %tx, %c0 : index
    scf.if %first {
      %v = memref.load %column[%bz] : memref<2xi32, strided<[3], offset: ?>>
      %w = arith.addi %v, %v : i32
      memref.store %w, %column[%bz] : memref<2xi32, strided<[3], offset: ?>>
    }
    gpu.terminator
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<2x3xi32>
  %count = memref.alloca() : memref<i32>
  memref.store %zero, %count[] : memref<i32>
  linalg.fill ins(%zero : i32) outs(%m : memref<2x3xi32>)
  memref.store %one, %m[%c0, %c0] : memref<2x3xi32>
  memref.store %one, %m[%c1, %c1] : memref<2x3xi32>
  scf.for %round = %c0 to %c3 step %c1 {
    affine.for %j = 0 to 2 {
      %column = memref.subview %m[0, %j][2, 1][1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: ?>>
      func.call @double(%column, %count) : (memref<2xi32, strided<[3], offset: ?>>, memref<i32>) -> ()
    }
    %v = memref.load %m[%c0, %c0] : memref<2x3xi32>
    %w = arith.addi %v, %one : i32
    memref.store %w, %m[%c0, %c0] : memref<2x3xi32>
  }
  memref.store %one, %m[%c0, %c1] : memref<2x3xi32>
  %all = vector.load %m[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>
  vector.print %all : vector<2x3xi32>
  %n = memref.load %count[] : memref<i32>
  vector.print %n : i32
  return
}
