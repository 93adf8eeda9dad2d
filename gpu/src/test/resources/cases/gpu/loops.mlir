// PASSES: gpu-map-parallel-loops{mapping-policy=innermost-first}
// CHECK: processor = block_y, {{.*}}processor = block_x,
func.func @f(%n: index) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {}
  return
}
// -----
// PASSES: gpu-map-parallel-loops,convert-parallel-loops-to-gpu
// CHECK: gpu.launch
// CHECK-NOT: scf.
// CHECK: memref.store
func.func @f(%m: memref<?x?xi32>, %n: index, %x: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%n) step (%one) {
    scf.parallel (%j) = (%zero) to (%n) step (%one) {
      memref.store %x, %m[%i, %j] : memref<?x?xi32>
    }
  }
  return
}
// -----
// An end that varies is bounded, and tested for.
// CHECK: arith.constant 32
// CHECK: gpu.launch
// CHECK: scf.if
func.func @f(%m: memref<?x?xi32>, %n: index, %x: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%n) step (%one) {
    %end = affine.min affine_map<(d0) -> (32, d0)>(%i)
    scf.parallel (%j) = (%zero) to (%end) step (%one) {
      memref.store %x, %m[%i, %j] : memref<?x?xi32>
    }
  }
  return
}
// -----
// A reduction keeps its start.
// CHECK: %[[ALL:.*]] = gpu.all_reduce
// CHECK: arith.addi %arg2, %[[ALL]]
func.func @f(%m: memref<?x?xi32>, %n: index, %x: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%n) step (%one) {
    %sum = scf.parallel (%j) = (%zero) to (%n) step (%one) init (%x) -> i32 {
      %part = memref.load %m[%i, %j] : memref<?x?xi32>
      scf.reduce(%part : i32) {
      ^bb0(%a: i32, %b: i32):
        %c = arith.addi %a, %b : i32
        scf.reduce.return %c : i32
      }
    }
    memref.store %sum, %m[%i, %zero] : memref<?x?xi32>
  }
  return
}
// -----
// The end has no bound.
// CHECK-NOT: gpu.launch
// CHECK-NOT: affine.apply
func.func @f(%m: memref<?x?xi32>, %n: index, %x: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%n) step (%one) {
    scf.parallel (%j) = (%zero) to (%i) step (%one) {
      memref.store %x, %m[%i, %j] : memref<?x?xi32>
    }
  }
  return
}
// -----
// The last store would race with those of other threads.
// CHECK-NOT: gpu.launch
func.func @f(%m: memref<?x?xi32>, %n: index, %x: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%n) step (%one) {
    scf.parallel (%j) = (%zero) to (%n) step (%one) {
      memref.store %x, %m[%i, %j] : memref<?x?xi32>
    }
    memref.store %x, %m[%i, %zero] : memref<?x?xi32>
  }
  return
}
