// Kernels in a gpu.module with a helper, a global and private memory; device buffers, tokens, and a size of block that is only known at run time.
// PRINTS: ( 10, 22, 36, 46, 60, 76 )
// PRINTS: ( 10, 22, 36, 46, 9, 9 )
module attributes {gpu.container_module} {
  func.func private @weight() -> f32 {
    %w = arith.constant 9.0 : f32
    return %w : f32
  }
  gpu.module @kernels {
    memref.global "private" constant @weights : memref<3xf32> = dense<[0.0, 1.0, 2.0]>
    func.func @weight(%i: index) -> f32 {
      %c3 = arith.constant 3 : index
      %j = arith.remui %i, %c3 : index
      %table = memref.get_global @weights : memref<3xf32>
      %w = memref.load %table[%j] : memref<3xf32>
      %s = arith.mulf %w, %w : f32
      %r = arith.addf %s, %w : f32
      return %r : f32
    }
    gpu.func @scale(%x: memref<?xf32>, %by: f32) private(%own: memref<2x1xf32, #gpu.address_space<private>>) kernel {
      %i = gpu.global_id x
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %v = memref.load %x[%i] : memref<?xf32>
      memref.store %v, %own[%c1, %c0] : memref<2x1xf32, #gpu.address_space<private>>
      gpu.barrier
      %kept = memref.load %own[%c1, %c0] : memref<2x1xf32, #gpu.address_space<private>>
      %w = func.call @weight(%i) : (index) -> f32
      %p = arith.mulf %kept, %by : f32
      %r = arith.addf %p, %w : f32
      memref.store %r, %x[%i] : memref<?xf32>
      gpu.return
    }
  }
  func.func @scale(%host: memref<?xf32>, %threads: index, %by: f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %n = memref.dim %host, %c0 : memref<?xf32>
    %blocks = arith.divui %n, %threads : index
    %t0 = gpu.wait async
    %x, %t1 = gpu.alloc async [%t0] (%n) : memref<?xf32>
    %t2 = gpu.memcpy async [%t1] %x, %host : memref<?xf32>, memref<?xf32>
    %t3 = gpu.launch_func async [%t2] @kernels::@scale blocks in (%blocks, %c1, %c1) threads in (%threads, %c1, %c1) args(%x : memref<?xf32>, %by : f32)
    %t4 = gpu.memcpy async [%t3] %host, %x : memref<?xf32>, memref<?xf32>
    %t5 = gpu.dealloc async [%t4] %x : memref<?xf32>
    gpu.wait [%t5]
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %ten = arith.constant 10.0 : f32
    %start = arith.constant dense<[1.0, 2.0, 3.0, 4.6, 5.8, 7.0]> : vector<6xf32>
    %fixed = memref.alloc() : memref<6xf32>
    vector.store %start, %fixed[%c0] : memref<6xf32>, vector<6xf32>
    %host = memref.cast %fixed : memref<6xf32> to memref<?xf32>
    call @scale(%host, %c3, %ten) : (memref<?xf32>, index, f32) -> ()
    %v = vector.load %fixed[%c0] : memref<6xf32>, vector<6xf32>
    vector.print %v : vector<6xf32>
    %nine = call @weight() : () -> f32
    %tail = memref.subview %fixed[4][2][1] : memref<6xf32> to memref<2xf32, strided<[1], offset: 4>>
    gpu.memset %tail, %nine : memref<2xf32, strided<[1], offset: 4>>, f32
    %w = vector.load %fixed[%c0] : memref<6xf32>, vector<6xf32>
    vector.print %w : vector<6xf32>
    return
  }
}
