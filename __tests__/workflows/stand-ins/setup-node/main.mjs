console.log(`Asked for Node ${process.env['INPUT_NODE-VERSION']}`);
