// A block reverses its numbers through memory whose size the launch gives; some threads leave before the barrier.
// DEVICES: cpu cuda
// PRINTS: ( 9, 4, 1, 0 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %bytes = arith.constant 32 : i32
  %out = memref.alloc() : memref<4xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c6, %sy = %c1, %sz = %c1) dynamic_shared_memory_size %bytes {
    %stays = arith.cmpi ult, %tx, %c4 : index
    cf.cond_br %stays, ^work, ^leave
  ^work:
    %c16 = arith.constant 16 : index
    %raw = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %numbers = memref.view %raw[%c16][] : memref<?xi8, #gpu.address_space<workgroup>> to memref<4xi32, #gpu.address_space<workgroup>>
    %t = arith.index_cast %tx : index to i32
    %square = arith.muli %t, %t : i32
    memref.store %square, %numbers[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = affine.apply affine_map<()[t] -> (3 - t)>()[%tx]
    %v = memref.load %numbers[%other] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %v, %out[%tx] : memref<4xi32>
    gpu.terminator
  ^leave:
    gpu.terminator
  }
  %all = vector.load %out[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %all : vector<4xi32>
  return
}
